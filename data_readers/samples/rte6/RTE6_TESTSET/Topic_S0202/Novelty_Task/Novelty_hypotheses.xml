<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="9"><text>Charles Denholm demanded a recount.</text></H>
  <H h_id="10"><text>Miriam Okafor was a teacher.</text></H>
  <H h_id="11"><text>Miriam Okafor was elected mayor of Riverton.</text></H>
  <H h_id="12"><text>Peter Salo became deputy mayor.</text></H>
  <H h_id="13"><text>Police arrested supporters of Charles Denholm.</text></H>
  <H h_id="14"><text>The city council approved a new stadium.</text></H>
  <H h_id="15"><text>The tram line will cost more than $600 million.</text></H>
  <H h_id="16"><text>Work on the tram line began in March.</text></H>
</HYPOTHESES>
