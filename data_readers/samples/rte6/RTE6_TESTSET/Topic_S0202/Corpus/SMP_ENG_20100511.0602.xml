<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100511.0602" type="story">
  <HEADLINE>Court rejects recount</HEADLINE>
  <DATELINE>RIVERTON, May 11</DATELINE>
  <TEXT>
    <S s_id="1">The Electoral Court on Tuesday rejected Charles Denholm's demand for a recount.</S>
    <S s_id="2">The judges found no evidence of fraud.</S>
    <S s_id="3">Denholm, the mayor for the past 12 years, lost to Okafor by 21,000 votes.</S>
    <S s_id="4">About 3,000 of his supporters protested outside the court.</S>
    <S s_id="5">Police did not arrest anyone.</S>
    <S s_id="6">Okafor, the CRP candidate, will take office on June 1.</S>
    <S s_id="7">The mayor-elect taught history at a city high school before she entered politics.</S>
  </TEXT>
</DOC>
