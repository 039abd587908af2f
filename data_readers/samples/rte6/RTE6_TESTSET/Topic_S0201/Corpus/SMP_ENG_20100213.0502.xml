<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20100213.0502" type="story">
  <HEADLINE>All 19 miners brought out alive</HEADLINE>
  <DATELINE>CARBON FALLS, Feb. 13</DATELINE>
  <TEXT>
    <S s_id="1">Rescuers freed all 19 miners from the Black Ridge mine on Saturday.</S>
    <S s_id="2">The men had been trapped for nine days, 400 meters below ground.</S>
    <S s_id="3">Quinlan, who led the rescue, greeted each of them at the surface.</S>
    <S s_id="4">They survived on water that dripped from the rock.</S>
    <S s_id="5">Three of their colleagues died in the methane explosion on Feb. 4.</S>
    <S s_id="6">Governor Alan Prescott closed the mine until further notice.</S>
    <S s_id="7">He did not close the other two mines that Atlas Energy runs in the state.</S>
  </TEXT>
</DOC>
