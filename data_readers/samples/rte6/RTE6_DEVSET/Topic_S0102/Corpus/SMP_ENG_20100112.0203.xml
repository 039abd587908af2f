<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100112.0203" type="story">
  <HEADLINE>Corvane cuts jobs after merger</HEADLINE>
  <DATELINE>CHICAGO, Jan. 12</DATELINE>
  <TEXT>
    <S s_id="1">Corvane Industries will eliminate 1,200 jobs, the company announced on Tuesday.</S>
    <S s_id="2">It acquired Bellamy Foods in September after the FMC cleared the deal.</S>
    <S s_id="3">Corvane paid $2.4 billion for the frozen meal producer.</S>
    <S s_id="4">Ortega, the head of the food workers' union, condemned the 1,200 job cuts at Corvane.</S>
    <S s_id="5">His union had fought the merger from the start.</S>
    <S s_id="6">The company has not sold its bakery business, despite several offers.</S>
    <S s_id="7">Corvane's profit fell to $310 million last year.</S>
  </TEXT>
</DOC>
