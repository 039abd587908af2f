<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090728.0303" type="story">
  <HEADLINE>Villagers return as volcano calms</HEADLINE>
  <DATELINE>SAN TELMO, July 28</DATELINE>
  <TEXT>
    <S s_id="1">Some of the 15,000 people evacuated after the eruption of Mount Keravo began to return on Tuesday.</S>
    <S s_id="2">Amaral lifted the state of emergency that he had proclaimed on July 2.</S>
    <S s_id="3">The governor has requested $30 million from the central government, but has received nothing so far.</S>
    <S s_id="4">Los Pinos, which was wiped out by lava, will not be rebuilt.</S>
    <S s_id="5">Ash ruined most of the region's coffee crop.</S>
    <S s_id="6">Maas, the NVO geologist who warned in May that the volcano would erupt, said that the danger had passed.</S>
    <S s_id="7">Coffee growers, who lost most of their harvest to the ash, want cheap loans.</S>
  </TEXT>
</DOC>
