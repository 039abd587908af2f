<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20101102.0801" type="story">
  <HEADLINE>Pirates seize tanker</HEADLINE>
  <DATELINE>MOMBASA, Nov. 2</DATELINE>
  <TEXT>
    <S s_id="1">Pirates hijacked the tanker Aurora Star in the Indian Ocean on Monday.</S>
    <S s_id="2">The ship was carrying 90,000 tons of crude oil to Rotterdam.</S>
    <S s_id="3">It has a crew of 24.</S>
    <S s_id="4">Its owner, Kestrel Shipping, is based in Athens.</S>
    <S s_id="5">The pirates demanded a ransom of $8 million.</S>
    <S s_id="6">Captain Yuri Belov said by radio that nobody had been hurt.</S>
    <S s_id="7">Pirates also attacked the freighter Cape Linden on Sunday, but failed to board it.</S>
  </TEXT>
</DOC>
