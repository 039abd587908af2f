<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090702.0301" type="story">
  <HEADLINE>Mount Keravo erupts</HEADLINE>
  <DATELINE>SAN TELMO, July 2</DATELINE>
  <TEXT>
    <S s_id="1">Mount Keravo erupted early on Thursday for the first time since 1931.</S>
    <S s_id="2">The volcano sent a column of ash nine kilometers into the sky.</S>
    <S s_id="3">The army evacuated 15,000 people from villages on its slopes.</S>
    <S s_id="4">Governor Luis Amaral declared a state of emergency.</S>
    <S s_id="5">He urged residents of San Telmo to stay indoors.</S>
    <S s_id="6">The San Telmo airport was closed because of the ash.</S>
    <S s_id="7">Nearby Mount Ilsa, which erupted in 1995, remains quiet.</S>
  </TEXT>
</DOC>
