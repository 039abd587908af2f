<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100426.0601" type="story">
  <HEADLINE>Okafor wins mayoral race</HEADLINE>
  <DATELINE>RIVERTON, April 26</DATELINE>
  <TEXT>
    <S s_id="1">Miriam Okafor won the election for mayor of Riverton on Sunday with 54 percent of the vote.</S>
    <S s_id="2">She defeated the incumbent, Charles Denholm.</S>
    <S s_id="3">Okafor, a former teacher, belongs to the Civic Reform Party.</S>
    <S s_id="4">She has promised to build a tram line to the airport.</S>
    <S s_id="5">Denholm had governed the city for 12 years.</S>
    <S s_id="6">He refused to concede and demanded a recount.</S>
    <S s_id="7">A third candidate, Peter Salo, won 6 percent.</S>
  </TEXT>
</DOC>
