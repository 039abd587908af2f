<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<DOC doc_id="SMP_ENG_20090705.0302" type="story">
  <HEADLINE>Lava destroys village</HEADLINE>
  <DATELINE>SAN TELMO, July 5</DATELINE>
  <TEXT>
    <S s_id="1">Lava from Keravo destroyed the village of Los Pinos on Saturday.</S>
    <S s_id="2">Nobody was killed, because soldiers had moved its people out on Thursday.</S>
    <S s_id="3">The lava did not reach the neighboring town of Alvara.</S>
    <S s_id="4">Ingrid Maas, a geologist at the National Volcano Observatory, said that the eruption could last for weeks.</S>
    <S s_id="5">She had warned of an eruption in May, after a series of small earthquakes.</S>
    <S s_id="6">Authorities shut the airport in San Telmo three days ago, stranding about 2,000 tourists.</S>
    <S s_id="7">Amaral has asked the central government for $30 million in aid.</S>
  </TEXT>
</DOC>
