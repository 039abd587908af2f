<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100915.0603" type="story">
  <HEADLINE>Council backs tram line</HEADLINE>
  <DATELINE>RIVERTON, Sept. 15</DATELINE>
  <TEXT>
    <S s_id="1">The Riverton city council approved a tram line to the airport on Wednesday.</S>
    <S s_id="2">The project will cost $640 million.</S>
    <S s_id="3">Mayor Miriam Okafor pledged to construct the line during the campaign in which she beat Denholm.</S>
    <S s_id="4">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</S>
    <S s_id="5">The council rejected a plan for a new stadium.</S>
    <S s_id="6">Denholm said that the city could not afford the $640 million tram line.</S>
    <S s_id="7">Work on the line, which councillors endorsed by 31 votes to 14, may begin in March.</S>
  </TEXT>
</DOC>
