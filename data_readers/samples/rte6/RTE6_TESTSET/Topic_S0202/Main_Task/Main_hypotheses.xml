<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="10"><text>Miriam Okafor was elected mayor of Riverton.</text></H>
  <H h_id="11"><text>Miriam Okafor defeated Charles Denholm.</text></H>
  <H h_id="12"><text>Miriam Okafor was a teacher.</text></H>
  <H h_id="13"><text>Miriam Okafor is a member of the Civic Reform Party.</text></H>
  <H h_id="14"><text>Miriam Okafor promised to build a tram line.</text></H>
  <H h_id="15"><text>Charles Denholm demanded a recount.</text></H>
  <H h_id="16"><text>The Electoral Court rejected a recount.</text></H>
  <H h_id="17"><text>The city council approved the tram line.</text></H>
  <H h_id="18"><text>The tram line will cost more than $600 million.</text></H>
  <H h_id="19"><text>Charles Denholm was mayor for 12 years.</text></H>
</HYPOTHESES>
