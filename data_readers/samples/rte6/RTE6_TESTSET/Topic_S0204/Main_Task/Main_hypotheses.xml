<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="30"><text>Pirates hijacked the Aurora Star.</text></H>
  <H h_id="31"><text>The Aurora Star was carrying oil.</text></H>
  <H h_id="32"><text>The Aurora Star has a crew of 24.</text></H>
  <H h_id="33"><text>Kestrel Shipping owns the Aurora Star.</text></H>
  <H h_id="34"><text>The pirates demanded $8 million.</text></H>
  <H h_id="35"><text>Yuri Belov is the captain of the Aurora Star.</text></H>
  <H h_id="36"><text>Commandos freed the crew of the Aurora Star.</text></H>
  <H h_id="37"><text>Nine pirates were captured.</text></H>
  <H h_id="38"><text>Yuri Belov was wounded.</text></H>
</HYPOTHESES>
