<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100318.0403" type="story">
  <HEADLINE>Brothers convicted of art theft</HEADLINE>
  <DATELINE>VESTBURG, March 18</DATELINE>
  <TEXT>
    <S s_id="1">A jury convicted Victor Kane on Thursday of stealing "Harbor at Dawn" from the Lindholm Museum.</S>
    <S s_id="2">The judge sentenced him to seven years in prison.</S>
    <S s_id="3">Kane had worked as a guard at the Lindholm until 2007.</S>
    <S s_id="4">His brother Leo, who confessed, received three years.</S>
    <S s_id="5">The jury acquitted Martin Shaw, an art dealer accused of planning the theft.</S>
    <S s_id="6">The painting, which police found undamaged in an Eastwick garage, is on show again.</S>
    <S s_id="7">Victor Kane's lawyer said that he would appeal against the conviction and the seven-year prison term.</S>
  </TEXT>
</DOC>
