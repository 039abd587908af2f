<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="1"><text>Miners were trapped in the Black Ridge mine.</text></H>
  <H h_id="2"><text>Three people died in the explosion at Black Ridge.</text></H>
  <H h_id="3"><text>Methane caused the explosion at Black Ridge.</text></H>
  <H h_id="4"><text>Atlas Energy Resources owns the Black Ridge mine.</text></H>
  <H h_id="5"><text>Nora Quinlan led the rescue.</text></H>
  <H h_id="6"><text>19 miners were rescued.</text></H>
  <H h_id="7"><text>Alan Prescott closed the Black Ridge mine.</text></H>
  <H h_id="8"><text>The Mine Safety Bureau fined Atlas Energy Resources more than $4 million.</text></H>
  <H h_id="9"><text>Roy Dunmore resigned.</text></H>
</HYPOTHESES>
