<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="25"><text>A painting was stolen from the Lindholm Museum.</text></H>
  <H h_id="26"><text>An appeals court reduced Victor Kane's sentence.</text></H>
  <H h_id="27"><text>Clara Voss painted "Harbor at Dawn" in 1887.</text></H>
  <H h_id="28"><text>Martin Shaw was convicted of planning the theft.</text></H>
  <H h_id="29"><text>Police found "Harbor at Dawn" in a garage.</text></H>
  <H h_id="30"><text>The Lindholm Museum installed new cameras.</text></H>
  <H h_id="31"><text>Thieves stole a painting by Emil Hart.</text></H>
  <H h_id="32"><text>Victor Kane was sentenced to seven years in prison.</text></H>
</HYPOTHESES>
