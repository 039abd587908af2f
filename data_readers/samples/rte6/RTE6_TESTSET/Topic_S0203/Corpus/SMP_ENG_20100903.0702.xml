<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100903.0702" type="story">
  <HEADLINE>Patients sue Merrow</HEADLINE>
  <DATELINE>BOSTON, Sept. 3</DATELINE>
  <TEXT>
    <S s_id="1">More than 800 patients sued Merrow Pharmaceuticals on Friday.</S>
    <S s_id="2">They claim that the company hid the dangers of Dolvex, which it withdrew from the market in July.</S>
    <S s_id="3">Merrow President Keith Sandoval denied the accusation.</S>
    <S s_id="4">He said that the company had not known of any risk before this year.</S>
    <S s_id="5">Rao, a researcher at Westfield University, will testify for the patients.</S>
    <S s_id="6">Her study showed that the pain reliever increases the risk of damage to the liver.</S>
    <S s_id="7">The Drug Safety Agency has opened an investigation of Merrow.</S>
  </TEXT>
</DOC>
