<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090311.0101" type="story">
  <HEADLINE>Ferry sinks off Port Selden, 41 dead</HEADLINE>
  <DATELINE>PORT SELDEN, March 11</DATELINE>
  <TEXT>
    <S s_id="1">The ferry Marigold sank in a storm off Port Selden on Tuesday, killing 41 people.</S>
    <S s_id="2">It was carrying 312 passengers from the mainland to Tarn Island.</S>
    <S s_id="3">The coast guard rescued more than 250 people from the freezing water.</S>
    <S s_id="4">Captain Henrik Olafsen survived the disaster and was taken to a hospital.</S>
    <S s_id="5">He told reporters that the bow door had failed shortly after midnight.</S>
    <S s_id="6">The vessel, owned by Northern Strait Lines, was built in 1978.</S>
    <S s_id="7">A second ferry, the Primrose, returned safely to port.</S>
  </TEXT>
</DOC>
