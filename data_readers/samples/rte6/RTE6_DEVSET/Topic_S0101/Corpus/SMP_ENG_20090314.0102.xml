<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090314.0102" type="story">
  <HEADLINE>Police arrest ferry captain</HEADLINE>
  <DATELINE>PORT SELDEN, March 14</DATELINE>
  <TEXT>
    <S s_id="1">Police arrested Henrik Olafsen, the captain of the Marigold, on Friday.</S>
    <S s_id="2">Prosecutors accuse him of ignoring a storm warning.</S>
    <S s_id="3">Olafsen denies that he received any warning before he sailed.</S>
    <S s_id="4">Forty-one people died when the Marigold went down three days ago.</S>
    <S s_id="5">Transport Minister Greta Lindqvist ordered an inquiry into the sinking.</S>
    <S s_id="6">She said that she would not resign over the disaster.</S>
    <S s_id="7">Police also questioned the first officer, Paul Renner, but did not arrest him.</S>
  </TEXT>
</DOC>
