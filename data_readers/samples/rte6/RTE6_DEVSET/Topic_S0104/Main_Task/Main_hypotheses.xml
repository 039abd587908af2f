<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="30"><text>A painting was stolen from the Lindholm Museum.</text></H>
  <H h_id="31"><text>"Harbor at Dawn" is worth $20 million.</text></H>
  <H h_id="32"><text>Clara Voss painted "Harbor at Dawn" in 1887.</text></H>
  <H h_id="33"><text>Tomas Berger is the director of the Lindholm Museum.</text></H>
  <H h_id="34"><text>Tomas Berger offered a reward.</text></H>
  <H h_id="35"><text>Police found "Harbor at Dawn" in a garage.</text></H>
  <H h_id="36"><text>Victor Kane was a guard at the Lindholm Museum.</text></H>
  <H h_id="37"><text>Victor Kane was sentenced to seven years in prison.</text></H>
  <H h_id="38"><text>"Harbor at Dawn" was not damaged.</text></H>
</HYPOTHESES>
