<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20110121.0803" type="story">
  <HEADLINE>Commandos free Aurora Star</HEADLINE>
  <DATELINE>MOMBASA, Jan. 21</DATELINE>
  <TEXT>
    <S s_id="1">Navy commandos stormed the Aurora Star at dawn on Friday and freed its crew.</S>
    <S s_id="2">They killed four pirates and captured nine.</S>
    <S s_id="3">Belov was shot in the leg during the raid.</S>
    <S s_id="4">Admiral Joan Fairley, who commanded the operation, said that no ransom had been paid.</S>
    <S s_id="5">She said that the nine captured pirates would be tried in Kenya.</S>
    <S s_id="6">All 24 crew members, who were released by the commandos after 81 days, will fly home on Monday.</S>
    <S s_id="7">The wounded captain is recovering in a Mombasa hospital.</S>
  </TEXT>
</DOC>
