<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090505.0201" type="story">
  <HEADLINE>Corvane to buy Bellamy Foods</HEADLINE>
  <DATELINE>CHICAGO, May 5</DATELINE>
  <TEXT>
    <S s_id="1">Corvane Industries said on Tuesday that it had agreed to buy Bellamy Foods for $2.4 billion.</S>
    <S s_id="2">Bellamy, a maker of frozen meals, is based in Toledo.</S>
    <S s_id="3">It employs 9,000 people at seven plants.</S>
    <S s_id="4">Corvane Chief Executive Diane Whitlock called the deal a perfect fit.</S>
    <S s_id="5">She promised that no plant would close this year.</S>
    <S s_id="6">Shares of Bellamy rose 18 percent on the news, while Corvane fell 3 percent.</S>
    <S s_id="7">A rival bidder, Halden Group, withdrew its offer in April.</S>
  </TEXT>
</DOC>
