<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100720.0701" type="story">
  <HEADLINE>Drug maker recalls Dolvex</HEADLINE>
  <DATELINE>BOSTON, July 20</DATELINE>
  <TEXT>
    <S s_id="1">Merrow Pharmaceuticals recalled its painkiller Dolvex on Tuesday.</S>
    <S s_id="2">The drug has been linked to 27 deaths from liver failure.</S>
    <S s_id="3">About two million patients take it.</S>
    <S s_id="4">The recall followed a study by Dr. Anita Rao of Westfield University.</S>
    <S s_id="5">She found that Dolvex tripled the risk of liver damage.</S>
    <S s_id="6">Merrow's shares fell 31 percent.</S>
    <S s_id="7">The company did not recall Dolvarin, a similar drug for children.</S>
  </TEXT>
</DOC>
