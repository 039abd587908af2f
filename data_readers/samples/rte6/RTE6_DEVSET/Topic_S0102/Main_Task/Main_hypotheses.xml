<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="11"><text>Corvane Industries bought Bellamy Foods.</text></H>
  <H h_id="12"><text>The price of Bellamy Foods was more than $2 billion.</text></H>
  <H h_id="13"><text>Bellamy Foods makes frozen meals.</text></H>
  <H h_id="14"><text>Bellamy Foods has 9,000 employees.</text></H>
  <H h_id="15"><text>Diane Whitlock leads Corvane Industries.</text></H>
  <H h_id="16"><text>The Federal Market Commission approved the takeover of Bellamy Foods.</text></H>
  <H h_id="17"><text>Halden Group withdrew its bid for Bellamy Foods.</text></H>
  <H h_id="18"><text>The food workers' union opposed the merger.</text></H>
  <H h_id="19"><text>Corvane Industries is cutting 1,200 jobs.</text></H>
  <H h_id="20"><text>Samuel Ortega heads the food workers' union.</text></H>
</HYPOTHESES>
