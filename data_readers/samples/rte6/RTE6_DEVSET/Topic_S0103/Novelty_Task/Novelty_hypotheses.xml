<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="17"><text>Ash damaged the coffee crop.</text></H>
  <H h_id="18"><text>Lava destroyed Los Pinos.</text></H>
  <H h_id="19"><text>Lava reached the town of Alvara.</text></H>
  <H h_id="20"><text>Luis Amaral declared a state of emergency.</text></H>
  <H h_id="21"><text>Luis Amaral received $30 million from the central government.</text></H>
  <H h_id="22"><text>Mount Ilsa erupted in 2009.</text></H>
  <H h_id="23"><text>Mount Keravo erupted.</text></H>
  <H h_id="24"><text>The San Telmo airport reopened in August.</text></H>
</HYPOTHESES>
