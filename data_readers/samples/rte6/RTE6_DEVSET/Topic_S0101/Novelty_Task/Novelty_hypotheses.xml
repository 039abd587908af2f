<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="1"><text>A court sentenced Henrik Olafsen to six years in prison.</text></H>
  <H h_id="2"><text>Greta Lindqvist ordered an inquiry.</text></H>
  <H h_id="3"><text>Greta Lindqvist resigned over the disaster.</text></H>
  <H h_id="4"><text>Police arrested Henrik Olafsen.</text></H>
  <H h_id="5"><text>Police arrested Paul Renner.</text></H>
  <H h_id="6"><text>The Marigold carried more than 300 passengers.</text></H>
  <H h_id="7"><text>The Marigold sank.</text></H>
  <H h_id="8"><text>The wreck of the Marigold was raised in September.</text></H>
</HYPOTHESES>
