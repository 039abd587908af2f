<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20101209.0802" type="story">
  <HEADLINE>Talks on tanker stall</HEADLINE>
  <DATELINE>ATHENS, Dec. 9</DATELINE>
  <TEXT>
    <S s_id="1">Kestrel Shipping has refused to pay the $8 million that pirates are asking for the Aurora Star.</S>
    <S s_id="2">The Greek company owns the tanker and eleven other ships.</S>
    <S s_id="3">Gunmen seized the vessel and its 24 sailors on Nov. 1.</S>
    <S s_id="4">Belov, the ship's captain, has been allowed to call his wife twice.</S>
    <S s_id="5">He told her that the crew was running out of food.</S>
    <S s_id="6">The tanker's cargo of crude oil is worth about $55 million.</S>
    <S s_id="7">The navy has not ruled out a raid.</S>
  </TEXT>
</DOC>
