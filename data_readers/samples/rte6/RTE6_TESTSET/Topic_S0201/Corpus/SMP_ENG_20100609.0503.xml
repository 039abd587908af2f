<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100609.0503" type="story">
  <HEADLINE>Mine owner fined</HEADLINE>
  <DATELINE>CARBON FALLS, June 9</DATELINE>
  <TEXT>
    <S s_id="1">The Mine Safety Bureau fined Atlas Energy Resources $4.5 million on Wednesday.</S>
    <S s_id="2">The company, which owns Black Ridge, had failed to repair its gas detectors.</S>
    <S s_id="3">Inspectors found that leaking methane set off the blast.</S>
    <S s_id="4">Atlas said that it would not contest the $4.5 million penalty imposed by the MSB.</S>
    <S s_id="5">Its chairman, Roy Dunmore, resigned in May.</S>
    <S s_id="6">The mine, which Prescott shut in February, may reopen next year.</S>
    <S s_id="7">Dunmore, who quit after the 19 rescued miners sued the company, declined to comment.</S>
  </TEXT>
</DOC>
