<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="1"><text>The Marigold sank.</text></H>
  <H h_id="2"><text>41 people were killed in the sinking of the Marigold.</text></H>
  <H h_id="3"><text>The Marigold carried more than 300 passengers.</text></H>
  <H h_id="4"><text>Henrik Olafsen was the captain of the Marigold.</text></H>
  <H h_id="5"><text>Police arrested Henrik Olafsen.</text></H>
  <H h_id="6"><text>Northern Strait Lines owns the Marigold.</text></H>
  <H h_id="7"><text>The coast guard rescued over 200 people.</text></H>
  <H h_id="8"><text>Greta Lindqvist ordered an inquiry.</text></H>
  <H h_id="9"><text>Northern Strait Lines will pay $12 million to the families of the victims.</text></H>
  <H h_id="10"><text>Henrik Olafsen is accused of ignoring a storm warning.</text></H>
</HYPOTHESES>
