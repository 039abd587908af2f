<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment_corpus>
  <TOPIC t_id="S0101">
    <H h_id="1">
      <H_sentence>The Marigold sank.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="1" evaluation="YES">The ferry Marigold sank in a storm off Port Selden on Tuesday, killing 41 people.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="4" evaluation="YES">Forty-one people died when the Marigold went down three days ago.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="5" evaluation="YES">Transport Minister Greta Lindqvist ordered an inquiry into the sinking.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="3" evaluation="YES">Divers found the wreck last week at a depth of 80 meters.</text>
    </H>
    <H h_id="2">
      <H_sentence>41 people were killed in the sinking of the Marigold.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="1" evaluation="YES">The ferry Marigold sank in a storm off Port Selden on Tuesday, killing 41 people.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="4" evaluation="YES">Forty-one people died when the Marigold went down three days ago.</text>
    </H>
    <H h_id="3">
      <H_sentence>The Marigold carried more than 300 passengers.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="2" evaluation="YES">It was carrying 312 passengers from the mainland to Tarn Island.</text>
    </H>
    <H h_id="4">
      <H_sentence>Henrik Olafsen was the captain of the Marigold.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="4" evaluation="YES">Captain Henrik Olafsen survived the disaster and was taken to a hospital.</text>
      <text doc_id="SMP_ENG_20090314.0102" s_id="1" evaluation="YES">Police arrested Henrik Olafsen, the captain of the Marigold, on Friday.</text>
    </H>
    <H h_id="5">
      <H_sentence>Police arrested Henrik Olafsen.</H_sentence>
      <text doc_id="SMP_ENG_20090314.0102" s_id="1" evaluation="YES">Police arrested Henrik Olafsen, the captain of the Marigold, on Friday.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="5" evaluation="YES">Olafsen, who was detained by police last month, remains in custody.</text>
    </H>
    <H h_id="6">
      <H_sentence>Northern Strait Lines owns the Marigold.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="6" evaluation="YES">The vessel, owned by Northern Strait Lines, was built in 1978.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="2" evaluation="YES">The company, which owns the Marigold and five other ferries, has not admitted fault.</text>
    </H>
    <H h_id="7">
      <H_sentence>The coast guard rescued over 200 people.</H_sentence>
      <text doc_id="SMP_ENG_20090311.0101" s_id="3" evaluation="YES">The coast guard rescued more than 250 people from the freezing water.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="6" evaluation="YES">Survivors have praised the coast guard crews who saved 271 people that night.</text>
    </H>
    <H h_id="8">
      <H_sentence>Greta Lindqvist ordered an inquiry.</H_sentence>
      <text doc_id="SMP_ENG_20090314.0102" s_id="5" evaluation="YES">Transport Minister Greta Lindqvist ordered an inquiry into the sinking.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="4" evaluation="YES">The inquiry ordered by Lindqvist will examine why the bow door of the ferry failed.</text>
    </H>
    <H h_id="9">
      <H_sentence>Northern Strait Lines will pay $12 million to the families of the victims.</H_sentence>
      <text doc_id="SMP_ENG_20090402.0103" s_id="1" evaluation="YES">Northern Strait Lines agreed on Thursday to pay $12 million to the families of the victims.</text>
      <text doc_id="SMP_ENG_20090402.0103" s_id="7" evaluation="YES">NSL will give $12 million to the victims' families by June, its lawyer said.</text>
    </H>
    <H h_id="10">
      <H_sentence>Henrik Olafsen is accused of ignoring a storm warning.</H_sentence>
      <text doc_id="SMP_ENG_20090314.0102" s_id="2" evaluation="YES">Prosecutors accuse him of ignoring a storm warning.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0102">
    <H h_id="11">
      <H_sentence>Corvane Industries bought Bellamy Foods.</H_sentence>
      <text doc_id="SMP_ENG_20100112.0203" s_id="2" evaluation="YES">It acquired Bellamy Foods in September after the FMC cleared the deal.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="3" evaluation="YES">Corvane paid $2.4 billion for the frozen meal producer.</text>
    </H>
    <H h_id="12">
      <H_sentence>The price of Bellamy Foods was more than $2 billion.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="1" evaluation="YES">Corvane Industries said on Tuesday that it had agreed to buy Bellamy Foods for $2.4 billion.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="3" evaluation="YES">Corvane paid $2.4 billion for the frozen meal producer.</text>
    </H>
    <H h_id="13">
      <H_sentence>Bellamy Foods makes frozen meals.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="2" evaluation="YES">Bellamy, a maker of frozen meals, is based in Toledo.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="3" evaluation="YES">Corvane paid $2.4 billion for the frozen meal producer.</text>
    </H>
    <H h_id="14">
      <H_sentence>Bellamy Foods has 9,000 employees.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="3" evaluation="YES">It employs 9,000 people at seven plants.</text>
      <text doc_id="SMP_ENG_20090819.0202" s_id="6" evaluation="YES">Its president, Samuel Ortega, said that the Toledo company's 9,000 workers had not been consulted.</text>
    </H>
    <H h_id="15">
      <H_sentence>Diane Whitlock leads Corvane Industries.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="4" evaluation="YES">Corvane Chief Executive Diane Whitlock called the deal a perfect fit.</text>
      <text doc_id="SMP_ENG_20090819.0202" s_id="4" evaluation="YES">Whitlock, who has led Corvane since 2003, welcomed the decision.</text>
    </H>
    <H h_id="16">
      <H_sentence>The Federal Market Commission approved the takeover of Bellamy Foods.</H_sentence>
      <text doc_id="SMP_ENG_20090819.0202" s_id="1" evaluation="YES">The Federal Market Commission approved Corvane's takeover of Bellamy Foods on Wednesday.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="2" evaluation="YES">It acquired Bellamy Foods in September after the FMC cleared the deal.</text>
    </H>
    <H h_id="17">
      <H_sentence>Halden Group withdrew its bid for Bellamy Foods.</H_sentence>
      <text doc_id="SMP_ENG_20090505.0201" s_id="7" evaluation="YES">A rival bidder, Halden Group, withdrew its offer in April.</text>
      <text doc_id="SMP_ENG_20090819.0202" s_id="3" evaluation="YES">Halden Group, which dropped its own bid for Bellamy in the spring, may buy the soup unit.</text>
    </H>
    <H h_id="18">
      <H_sentence>The food workers' union opposed the merger.</H_sentence>
      <text doc_id="SMP_ENG_20090819.0202" s_id="5" evaluation="YES">The food workers' union opposed the merger, fearing job losses.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="5" evaluation="YES">His union had fought the merger from the start.</text>
    </H>
    <H h_id="19">
      <H_sentence>Corvane Industries is cutting 1,200 jobs.</H_sentence>
      <text doc_id="SMP_ENG_20100112.0203" s_id="1" evaluation="YES">Corvane Industries will eliminate 1,200 jobs, the company announced on Tuesday.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="4" evaluation="YES">Ortega, the head of the food workers' union, condemned the 1,200 job cuts at Corvane.</text>
    </H>
    <H h_id="20">
      <H_sentence>Samuel Ortega heads the food workers' union.</H_sentence>
      <text doc_id="SMP_ENG_20090819.0202" s_id="6" evaluation="YES">Its president, Samuel Ortega, said that the Toledo company's 9,000 workers had not been consulted.</text>
      <text doc_id="SMP_ENG_20100112.0203" s_id="4" evaluation="YES">Ortega, the head of the food workers' union, condemned the 1,200 job cuts at Corvane.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0103">
    <H h_id="21">
      <H_sentence>Mount Keravo erupted.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="1" evaluation="YES">Mount Keravo erupted early on Thursday for the first time since 1931.</text>
      <text doc_id="SMP_ENG_20090702.0301" s_id="2" evaluation="YES">The volcano sent a column of ash nine kilometers into the sky.</text>
      <text doc_id="SMP_ENG_20090705.0302" s_id="1" evaluation="YES">Lava from Keravo destroyed the village of Los Pinos on Saturday.</text>
      <text doc_id="SMP_ENG_20090705.0302" s_id="4" evaluation="YES">Ingrid Maas, a geologist at the National Volcano Observatory, said that the eruption could last for weeks.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="1" evaluation="YES">Some of the 15,000 people evacuated after the eruption of Mount Keravo began to return on Tuesday.</text>
    </H>
    <H h_id="22">
      <H_sentence>More than 10,000 people were evacuated.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="3" evaluation="YES">The army evacuated 15,000 people from villages on its slopes.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="1" evaluation="YES">Some of the 15,000 people evacuated after the eruption of Mount Keravo began to return on Tuesday.</text>
    </H>
    <H h_id="23">
      <H_sentence>Luis Amaral declared a state of emergency.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="4" evaluation="YES">Governor Luis Amaral declared a state of emergency.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="2" evaluation="YES">Amaral lifted the state of emergency that he had proclaimed on July 2.</text>
    </H>
    <H h_id="24">
      <H_sentence>The San Telmo airport was closed.</H_sentence>
      <text doc_id="SMP_ENG_20090702.0301" s_id="6" evaluation="YES">The San Telmo airport was closed because of the ash.</text>
      <text doc_id="SMP_ENG_20090705.0302" s_id="6" evaluation="YES">Authorities shut the airport in San Telmo three days ago, stranding about 2,000 tourists.</text>
    </H>
    <H h_id="25">
      <H_sentence>Lava destroyed Los Pinos.</H_sentence>
      <text doc_id="SMP_ENG_20090705.0302" s_id="1" evaluation="YES">Lava from Keravo destroyed the village of Los Pinos on Saturday.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="4" evaluation="YES">Los Pinos, which was wiped out by lava, will not be rebuilt.</text>
    </H>
    <H h_id="26">
      <H_sentence>Ingrid Maas works for the National Volcano Observatory.</H_sentence>
      <text doc_id="SMP_ENG_20090705.0302" s_id="4" evaluation="YES">Ingrid Maas, a geologist at the National Volcano Observatory, said that the eruption could last for weeks.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="6" evaluation="YES">Maas, the NVO geologist who warned in May that the volcano would erupt, said that the danger had passed.</text>
    </H>
    <H h_id="27">
      <H_sentence>Ingrid Maas warned of an eruption in May.</H_sentence>
      <text doc_id="SMP_ENG_20090705.0302" s_id="5" evaluation="YES">She had warned of an eruption in May, after a series of small earthquakes.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="6" evaluation="YES">Maas, the NVO geologist who warned in May that the volcano would erupt, said that the danger had passed.</text>
    </H>
    <H h_id="28">
      <H_sentence>Luis Amaral asked the central government for $30 million.</H_sentence>
      <text doc_id="SMP_ENG_20090705.0302" s_id="7" evaluation="YES">Amaral has asked the central government for $30 million in aid.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="3" evaluation="YES">The governor has requested $30 million from the central government, but has received nothing so far.</text>
    </H>
    <H h_id="29">
      <H_sentence>Ash damaged the coffee crop.</H_sentence>
      <text doc_id="SMP_ENG_20090728.0303" s_id="5" evaluation="YES">Ash ruined most of the region's coffee crop.</text>
      <text doc_id="SMP_ENG_20090728.0303" s_id="7" evaluation="YES">Coffee growers, who lost most of their harvest to the ash, want cheap loans.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0104">
    <H h_id="30">
      <H_sentence>A painting was stolen from the Lindholm Museum.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="1" evaluation="YES">Thieves stole a painting by Clara Voss from the Lindholm Museum on Wednesday night.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="2" evaluation="YES">The 1887 painting by Voss was taken from the Lindholm Museum in October.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="1" evaluation="YES">A jury convicted Victor Kane on Thursday of stealing "Harbor at Dawn" from the Lindholm Museum.</text>
    </H>
    <H h_id="31">
      <H_sentence>"Harbor at Dawn" is worth $20 million.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="2" evaluation="YES">The work, "Harbor at Dawn," is worth $20 million.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="7" evaluation="YES">Experts value the picture at $20 million, although it was insured for only $8 million.</text>
    </H>
    <H h_id="32">
      <H_sentence>Clara Voss painted "Harbor at Dawn" in 1887.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="3" evaluation="YES">Voss painted it in 1887.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="2" evaluation="YES">The 1887 painting by Voss was taken from the Lindholm Museum in October.</text>
    </H>
    <H h_id="33">
      <H_sentence>Tomas Berger is the director of the Lindholm Museum.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="5" evaluation="YES">The alarm did not ring, museum director Tomas Berger said.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="5" evaluation="YES">Berger, who runs the museum, thanked the police at a news conference.</text>
    </H>
    <H h_id="34">
      <H_sentence>Tomas Berger offered a reward.</H_sentence>
      <text doc_id="SMP_ENG_20091008.0401" s_id="6" evaluation="YES">He offered a reward of $500,000 for the return of the painting.</text>
      <text doc_id="SMP_ENG_20091120.0402" s_id="6" evaluation="YES">Nobody has claimed the $500,000 reward that he offered.</text>
    </H>
    <H h_id="35">
      <H_sentence>Police found "Harbor at Dawn" in a garage.</H_sentence>
      <text doc_id="SMP_ENG_20091120.0402" s_id="1" evaluation="YES">Police recovered "Harbor at Dawn" from a garage in Eastwick on Friday.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="6" evaluation="YES">The painting, which police found undamaged in an Eastwick garage, is on show again.</text>
    </H>
    <H h_id="36">
      <H_sentence>Victor Kane was a guard at the Lindholm Museum.</H_sentence>
      <text doc_id="SMP_ENG_20091120.0402" s_id="4" evaluation="YES">Officers arrested Victor Kane, a former guard at the museum, and his brother Leo.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="3" evaluation="YES">Kane had worked as a guard at the Lindholm until 2007.</text>
    </H>
    <H h_id="37">
      <H_sentence>Victor Kane was sentenced to seven years in prison.</H_sentence>
      <text doc_id="SMP_ENG_20100318.0403" s_id="2" evaluation="YES">The judge sentenced him to seven years in prison.</text>
      <text doc_id="SMP_ENG_20100318.0403" s_id="7" evaluation="YES">Victor Kane's lawyer said that he would appeal against the conviction and the seven-year prison term.</text>
    </H>
    <H h_id="38">
      <H_sentence>"Harbor at Dawn" was not damaged.</H_sentence>
      <text doc_id="SMP_ENG_20091120.0402" s_id="3" evaluation="YES">It was not damaged.</text>
    </H>
  </TOPIC>
</entailment_corpus>
