<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="1"><text>19 miners were rescued.</text></H>
  <H h_id="2"><text>Atlas Energy Resources contested the fine.</text></H>
  <H h_id="3"><text>Eight workers died at the Black Ridge mine.</text></H>
  <H h_id="4"><text>Methane caused the explosion at Black Ridge.</text></H>
  <H h_id="5"><text>Miners were trapped in the Black Ridge mine.</text></H>
  <H h_id="6"><text>Prosecutors charged Roy Dunmore with manslaughter.</text></H>
  <H h_id="7"><text>Roy Dunmore resigned.</text></H>
  <H h_id="8"><text>The Black Ridge mine reopened.</text></H>
</HYPOTHESES>
