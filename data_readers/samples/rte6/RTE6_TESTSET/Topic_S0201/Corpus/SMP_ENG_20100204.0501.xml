<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100204.0501" type="story">
  <HEADLINE>Miners trapped at Black Ridge</HEADLINE>
  <DATELINE>CARBON FALLS, Feb. 4</DATELINE>
  <TEXT>
    <S s_id="1">An explosion trapped 19 miners in the Black Ridge coal mine on Thursday.</S>
    <S s_id="2">The blast, caused by methane gas, also killed three men near the entrance.</S>
    <S s_id="3">The mine belongs to Atlas Energy Resources.</S>
    <S s_id="4">It is the largest employer in Carbon Falls.</S>
    <S s_id="5">Rescue chief Nora Quinlan said that her teams had begun to drill a shaft.</S>
    <S s_id="6">She did not know whether the men had enough air.</S>
    <S s_id="7">A fire at the nearby Gray Hollow mine killed eight workers in 1998.</S>
  </TEXT>
</DOC>
