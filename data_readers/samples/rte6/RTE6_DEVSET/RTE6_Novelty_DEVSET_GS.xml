<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment_corpus>
  <TOPIC t_id="S0101">
    <H h_id="1">
      <H_sentence>A court sentenced Henrik Olafsen to six years in prison.</H_sentence>
    </H>
    <H h_id="2">
      <H_sentence>Greta Lindqvist ordered an inquiry.</H_sentence>
      <text doc_id="SMP_ENG_20090314.0102" s_id="5" evaluation="YES">Transport Minister Greta Lindqvist ordered an inquiry into the sinking.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="4" evaluation="YES">The inquiry ordered by Lindqvist will examine why the bow door of the ferry failed.</text>
    </H>
    <H h_id="3">
      <H_sentence>Greta Lindqvist resigned over the disaster.</H_sentence>
    </H>
    <H h_id="4">
      <H_sentence>Police arrested Henrik Olafsen.</H_sentence>
      <text doc_id="SMP_ENG_20090314.0102" s_id="1" evaluation="YES">Police arrested Henrik Olafsen, the captain of the Marigold, on Friday.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="5" evaluation="YES">Olafsen, who was detained by police last month, remains in custody.</text>
    </H>
    <H h_id="5">
      <H_sentence>Police arrested Paul Renner.</H_sentence>
    </H>
    <H h_id="6">
      <H_sentence>The Marigold carried more than 300 passengers.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="2" evaluation="YES">It was carrying 312 passengers from the mainland to Tarn Island.</text>
    </H>
    <H h_id="7">
      <H_sentence>The Marigold sank.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="1" evaluation="YES">The ferry Marigold sank in a storm off Port Selden on Tuesday, killing 41 people.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="4" evaluation="YES">Forty-one people died when the Marigold went down three days ago.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="5" evaluation="YES">Transport Minister Greta Lindqvist ordered an inquiry into the sinking.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="3" evaluation="YES">Divers found the wreck last week at a depth of 80 meters.</text>
    </H>
    <H h_id="8">
      <H_sentence>The wreck of the Marigold was raised in September.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0102">
    <H h_id="9">
      <H_sentence>Bellamy Foods makes frozen meals.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="2" evaluation="YES">Bellamy, a maker of frozen meals, is based in Toledo.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="3" evaluation="YES">Corvane paid $2.4 billion for the frozen meal producer.</text>
    </H>
    <H h_id="10">
      <H_sentence>Corvane Industries bought Bellamy Foods.</H_sentence>
      <text doc_id="SMP_ENG_20100112.0203" s_id="2" evaluation="YES">It acquired Bellamy Foods in September after the FMC cleared the deal.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="3" evaluation="YES">Corvane paid $2.4 billion for the frozen meal producer.</text>
    </H>
    <H h_id="11">
      <H_sentence>Corvane Industries is cutting 1,200 jobs.</H_sentence>
      <text doc_id="SMP_ENG_20100112.0203" s_id="1" evaluation="YES">Corvane Industries will eliminate 1,200 jobs, the company announced on Tuesday.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="4" evaluation="YES">Ortega, the head of the food workers' union, condemned the 1,200 job cuts at Corvane.</text>
    </H>
    <H h_id="12">
      <H_sentence>Corvane Industries is cutting 3,000 jobs.</H_sentence>
    </H>
    <H h_id="13">
      <H_sentence>Corvane Industries sold its bakery business.</H_sentence>
    </H>
    <H h_id="14">
      <H_sentence>Halden Group bought Corvane's soup business.</H_sentence>
    </H>
    <H h_id="15">
      <H_sentence>The Federal Market Commission approved the takeover of Bellamy Foods.</H_sentence>
      <text doc_id="SMP_ENG_20090819.0202" s_id="1" evaluation="YES">The Federal Market Commission approved Corvane's takeover of Bellamy Foods on Wednesday.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="2" evaluation="YES">It acquired Bellamy Foods in September after the FMC cleared the deal.</text>
    </H>
    <H h_id="16">
      <H_sentence>Workers at the Toledo plant went on strike.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0103">
    <H h_id="17">
      <H_sentence>Ash damaged the coffee crop.</H_sentence>
      <text doc_id="SMP_ENG_20090728.0303" s_id="5" evaluation="YES">Ash ruined most of the region's coffee crop.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="7" evaluation="YES">Coffee growers, who lost most of their harvest to the ash, want cheap loans.</text>
    </H>
    <H h_id="18">
      <H_sentence>Lava destroyed Los Pinos.</H_sentence>
      <text doc_id="SMP_ENG_20090705.0302" s_id="1" evaluation="YES">Lava from Keravo destroyed the village of Los Pinos on Saturday.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="4" evaluation="YES">Los Pinos, which was wiped out by lava, will not be rebuilt.</text>
    </H>
    <H h_id="19">
      <H_sentence>Lava reached the town of Alvara.</H_sentence>
    </H>
    <H h_id="20">
      <H_sentence>Luis Amaral declared a state of emergency.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="4" evaluation="YES">Governor Luis Amaral declared a state of emergency.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="2" evaluation="YES">Amaral lifted the state of emergency that he had proclaimed on July 2.</text>
    </H>
    <H h_id="21">
      <H_sentence>Luis Amaral received $30 million from the central government.</H_sentence>
    </H>
    <H h_id="22">
      <H_sentence>Mount Ilsa erupted in 2009.</H_sentence>
    </H>
    <H h_id="23">
      <H_sentence>Mount Keravo erupted.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="1" evaluation="YES">Mount Keravo erupted early on Thursday for the first time since 1931.</text>
      <text doc_id="SMP_ENG_20090702.0301" s_id="2" evaluation="YES">The volcano sent a column of ash nine kilometers into the sky.</text>
      <text doc_id="SMP_ENG_20090705.0302" s_id="1" evaluation="YES">Lava from Keravo destroyed the village of Los Pinos on Saturday.</text>
      <text doc_id="SMP_ENG_20090705.0302" s_id="4" evaluation="YES">Ingrid Maas, a geologist at the National Volcano Observatory, said that the eruption could last for weeks.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="1" evaluation="YES">Some of the 15,000 people evacuated after the eruption of Mount Keravo began to return on Tuesday.</text>
    </H>
    <H h_id="24">
      <H_sentence>The San Telmo airport reopened in August.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0104">
    <H h_id="25">
      <H_sentence>A painting was stolen from the Lindholm Museum.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="1" evaluation="YES">Thieves stole a painting by Clara Voss from the Lindholm Museum on Wednesday night.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="2" evaluation="YES">The 1887 painting by Voss was taken from the Lindholm Museum in October.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="1" evaluation="YES">A jury convicted Victor Kane on Thursday of stealing "Harbor at Dawn" from the Lindholm Museum.</text>
    </H>
    <H h_id="26">
      <H_sentence>An appeals court reduced Victor Kane's sentence.</H_sentence>
    </H>
    <H h_id="27">
      <H_sentence>Clara Voss painted "Harbor at Dawn" in 1887.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="3" evaluation="YES">Voss painted it in 1887.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="2" evaluation="YES">The 1887 painting by Voss was taken from the Lindholm Museum in October.</text>
    </H>
    <H h_id="28">
      <H_sentence>Martin Shaw was convicted of planning the theft.</H_sentence>
    </H>
    <H h_id="29">
      <H_sentence>Police found "Harbor at Dawn" in a garage.</H_sentence>
      <text doc_id="SMP_ENG_20091120.0402" s_id="1" evaluation="YES">Police recovered "Harbor at Dawn" from a garage in Eastwick on Friday.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="6" evaluation="YES">The painting, which police found undamaged in an Eastwick garage, is on show again.</text>
    </H>
    <H h_id="30">
      <H_sentence>The Lindholm Museum installed new cameras.</H_sentence>
    </H>
    <H h_id="31">
      <H_sentence>Thieves stole a painting by Emil Hart.</H_sentence>
    </H>
    <H h_id="32">
      <H_sentence>Victor Kane was sentenced to seven years in prison.</H_sentence>
      <text doc_id="SMP_ENG_20100318.0403" s_id="2" evaluation="YES">The judge sentenced him to seven years in prison.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="7" evaluation="YES">Victor Kane's lawyer said that he would appeal against the conviction and the seven-year prison term.</text>
    </H>
  </TOPIC>
</entailment_corpus>
