<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="25"><text>A Kenyan court convicted nine pirates.</text></H>
  <H h_id="26"><text>Commandos freed the crew of the Aurora Star.</text></H>
  <H h_id="27"><text>Kestrel Shipping owns the Aurora Star.</text></H>
  <H h_id="28"><text>Kestrel Shipping paid a ransom.</text></H>
  <H h_id="29"><text>Pirates hijacked the Aurora Star.</text></H>
  <H h_id="30"><text>Pirates hijacked the Cape Linden.</text></H>
  <H h_id="31"><text>The Aurora Star arrived in Rotterdam.</text></H>
  <H h_id="32"><text>Yuri Belov was wounded.</text></H>
</HYPOTHESES>
