<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20091008.0401" type="story">
  <HEADLINE>Painting stolen from Lindholm Museum</HEADLINE>
  <DATELINE>VESTBURG, Oct. 8</DATELINE>
  <TEXT>
    <S s_id="1">Thieves stole a painting by Clara Voss from the Lindholm Museum on Wednesday night.</S>
    <S s_id="2">The work, "Harbor at Dawn," is worth $20 million.</S>
    <S s_id="3">Voss painted it in 1887.</S>
    <S s_id="4">The two masked men entered through a skylight and tied up a guard.</S>
    <S s_id="5">The alarm did not ring, museum director Tomas Berger said.</S>
    <S s_id="6">He offered a reward of $500,000 for the return of the painting.</S>
    <S s_id="7">The thieves left behind a larger canvas by Emil Hart.</S>
  </TEXT>
</DOC>
