<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090819.0202" type="story">
  <HEADLINE>Regulators clear Bellamy takeover</HEADLINE>
  <DATELINE>WASHINGTON, Aug. 19</DATELINE>
  <TEXT>
    <S s_id="1">The Federal Market Commission approved Corvane's takeover of Bellamy Foods on Wednesday.</S>
    <S s_id="2">The agency required Corvane to sell its soup business.</S>
    <S s_id="3">Halden Group, which dropped its own bid for Bellamy in the spring, may buy the soup unit.</S>
    <S s_id="4">Whitlock, who has led Corvane since 2003, welcomed the decision.</S>
    <S s_id="5">The food workers' union opposed the merger, fearing job losses.</S>
    <S s_id="6">Its president, Samuel Ortega, said that the Toledo company's 9,000 workers had not been consulted.</S>
    <S s_id="7">The commission has not yet approved a separate merger of two dairy firms.</S>
  </TEXT>
</DOC>
