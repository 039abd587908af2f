<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20091120.0402" type="story">
  <HEADLINE>Stolen Voss found in garage</HEADLINE>
  <DATELINE>VESTBURG, Nov. 20</DATELINE>
  <TEXT>
    <S s_id="1">Police recovered "Harbor at Dawn" from a garage in Eastwick on Friday.</S>
    <S s_id="2">The 1887 painting by Voss was taken from the Lindholm Museum in October.</S>
    <S s_id="3">It was not damaged.</S>
    <S s_id="4">Officers arrested Victor Kane, a former guard at the museum, and his brother Leo.</S>
    <S s_id="5">Berger, who runs the museum, thanked the police at a news conference.</S>
    <S s_id="6">Nobody has claimed the $500,000 reward that he offered.</S>
    <S s_id="7">Experts value the picture at $20 million, although it was insured for only $8 million.</S>
  </TEXT>
</DOC>
