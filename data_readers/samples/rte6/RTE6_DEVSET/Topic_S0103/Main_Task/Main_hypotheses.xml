<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="21"><text>Mount Keravo erupted.</text></H>
  <H h_id="22"><text>More than 10,000 people were evacuated.</text></H>
  <H h_id="23"><text>Luis Amaral declared a state of emergency.</text></H>
  <H h_id="24"><text>The San Telmo airport was closed.</text></H>
  <H h_id="25"><text>Lava destroyed Los Pinos.</text></H>
  <H h_id="26"><text>Ingrid Maas works for the National Volcano Observatory.</text></H>
  <H h_id="27"><text>Ingrid Maas warned of an eruption in May.</text></H>
  <H h_id="28"><text>Luis Amaral asked the central government for $30 million.</text></H>
  <H h_id="29"><text>Ash damaged the coffee crop.</text></H>
</HYPOTHESES>
