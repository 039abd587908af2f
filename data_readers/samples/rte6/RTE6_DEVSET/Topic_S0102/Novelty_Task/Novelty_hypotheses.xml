<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="9"><text>Bellamy Foods makes frozen meals.</text></H>
  <H h_id="10"><text>Corvane Industries bought Bellamy Foods.</text></H>
  <H h_id="11"><text>Corvane Industries is cutting 1,200 jobs.</text></H>
  <H h_id="12"><text>Corvane Industries is cutting 3,000 jobs.</text></H>
  <H h_id="13"><text>Corvane Industries sold its bakery business.</text></H>
  <H h_id="14"><text>Halden Group bought Corvane's soup business.</text></H>
  <H h_id="15"><text>The Federal Market Commission approved the takeover of Bellamy Foods.</text></H>
  <H h_id="16"><text>Workers at the Toledo plant went on strike.</text></H>
</HYPOTHESES>
