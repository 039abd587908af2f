<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090402.0103" type="story">
  <HEADLINE>Ferry owner to pay families</HEADLINE>
  <DATELINE>ALDERTON, April 2</DATELINE>
  <TEXT>
    <S s_id="1">Northern Strait Lines agreed on Thursday to pay $12 million to the families of the victims.</S>
    <S s_id="2">The company, which owns the Marigold and five other ferries, has not admitted fault.</S>
    <S s_id="3">Divers found the wreck last week at a depth of 80 meters.</S>
    <S s_id="4">The inquiry ordered by Lindqvist will examine why the bow door of the ferry failed.</S>
    <S s_id="5">Olafsen, who was detained by police last month, remains in custody.</S>
    <S s_id="6">Survivors have praised the coast guard crews who saved 271 people that night.</S>
    <S s_id="7">NSL will give $12 million to the victims' families by June, its lawyer said.</S>
  </TEXT>
</DOC>
