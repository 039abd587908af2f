<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment_corpus>
  <TOPIC t_id="S0201">
    <H h_id="1">
      <H_sentence>19 miners were rescued.</H_sentence>
      <text doc_id="SMP_ENG_20100213.0502" s_id="1" evaluation="YES">Rescuers freed all 19 miners from the Black Ridge mine on Saturday.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="7" evaluation="YES">Dunmore, who quit after the 19 rescued miners sued the company, declined to comment.</text>
    </H>
    <H h_id="2">
      <H_sentence>Atlas Energy Resources contested the fine.</H_sentence>
    </H>
    <H h_id="3">
      <H_sentence>Eight workers died at the Black Ridge mine.</H_sentence>
    </H>
    <H h_id="4">
      <H_sentence>Methane caused the explosion at Black Ridge.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="2" evaluation="YES">The blast, caused by methane gas, also killed three men near the entrance.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="5" evaluation="YES">Three of their colleagues died in the methane explosion on Feb. 4.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="3" evaluation="YES">Inspectors found that leaking methane set off the blast.</text>
    </H>
    <H h_id="5">
      <H_sentence>Miners were trapped in the Black Ridge mine.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="1" evaluation="YES">An explosion trapped 19 miners in the Black Ridge coal mine on Thursday.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="1" evaluation="YES">Rescuers freed all 19 miners from the Black Ridge mine on Saturday.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="2" evaluation="YES">The men had been trapped for nine days, 400 meters below ground.</text>
    </H>
    <H h_id="6">
      <H_sentence>Prosecutors charged Roy Dunmore with manslaughter.</H_sentence>
    </H>
    <H h_id="7">
      <H_sentence>Roy Dunmore resigned.</H_sentence>
      <text doc_id="SMP_ENG_20100609.0503" s_id="5" evaluation="YES">Its chairman, Roy Dunmore, resigned in May.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="7" evaluation="YES">Dunmore, who quit after the 19 rescued miners sued the company, declined to comment.</text>
    </H>
    <H h_id="8">
      <H_sentence>The Black Ridge mine reopened.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0202">
    <H h_id="9">
      <H_sentence>Charles Denholm demanded a recount.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="6" evaluation="YES">He refused to concede and demanded a recount.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="1" evaluation="YES">The Electoral Court on Tuesday rejected Charles Denholm's demand for a recount.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="4" evaluation="YES">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</text>
    </H>
    <H h_id="10">
      <H_sentence>Miriam Okafor was a teacher.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="3" evaluation="YES">Okafor, a former teacher, belongs to the Civic Reform Party.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="7" evaluation="YES">The mayor-elect taught history at a city high school before she entered politics.</text>
    </H>
    <H h_id="11">
      <H_sentence>Miriam Okafor was elected mayor of Riverton.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="1" evaluation="YES">Miriam Okafor won the election for mayor of Riverton on Sunday with 54 percent of the vote.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="7" evaluation="YES">The mayor-elect taught history at a city high school before she entered politics.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="4" evaluation="YES">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</text>
    </H>
    <H h_id="12">
      <H_sentence>Peter Salo became deputy mayor.</H_sentence>
    </H>
    <H h_id="13">
      <H_sentence>Police arrested supporters of Charles Denholm.</H_sentence>
    </H>
    <H h_id="14">
      <H_sentence>The city council approved a new stadium.</H_sentence>
    </H>
    <H h_id="15">
      <H_sentence>The tram line will cost more than $600 million.</H_sentence>
      <text doc_id="SMP_ENG_20100915.0603" s_id="2" evaluation="YES">The project will cost $640 million.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="6" evaluation="YES">Denholm said that the city could not afford the $640 million tram line.</text>
    </H>
    <H h_id="16">
      <H_sentence>Work on the tram line began in March.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0203">
    <H h_id="17">
      <H_sentence>Anita Rao won a national science prize.</H_sentence>
    </H>
    <H h_id="18">
      <H_sentence>Anita Rao works at Westfield University.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="4" evaluation="YES">The recall followed a study by Dr. Anita Rao of Westfield University.</text>
      <text doc_id="SMP_ENG_20100903.0702" s_id="5" evaluation="YES">Rao, a researcher at Westfield University, will testify for the patients.</text>
    </H>
    <H h_id="19">
      <H_sentence>Dolvex is linked to 60 deaths.</H_sentence>
    </H>
    <H h_id="20">
      <H_sentence>Keith Sandoval was fired.</H_sentence>
      <text doc_id="SMP_ENG_20110216.0703" s_id="3" evaluation="YES">Its board fired Sandoval in December.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="6" evaluation="YES">Sandoval, who was dismissed as president two months ago, could not be reached.</text>
    </H>
    <H h_id="21">
      <H_sentence>Merrow Pharmaceuticals recalled Dolvarin.</H_sentence>
    </H>
    <H h_id="22">
      <H_sentence>Merrow Pharmaceuticals recalled Dolvex.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="1" evaluation="YES">Merrow Pharmaceuticals recalled its painkiller Dolvex on Tuesday.</text>
      <text doc_id="SMP_ENG_20100903.0702" s_id="2" evaluation="YES">They claim that the company hid the dangers of Dolvex, which it withdrew from the market in July.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="5" evaluation="YES">Merrow's stock, which plunged after the recall of Dolvex, gained 4 percent.</text>
    </H>
    <H h_id="23">
      <H_sentence>Patients sued Merrow Pharmaceuticals.</H_sentence>
      <text doc_id="SMP_ENG_20100903.0702" s_id="1" evaluation="YES">More than 800 patients sued Merrow Pharmaceuticals on Friday.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="1" evaluation="YES">Merrow agreed on Wednesday to pay $950 million to settle the lawsuits that patients filed against it.</text>
    </H>
    <H h_id="24">
      <H_sentence>The Drug Safety Agency fined Merrow Pharmaceuticals.</H_sentence>
    </H>
  </TOPIC>
  <TOPIC t_id="S0204">
    <H h_id="25">
      <H_sentence>A Kenyan court convicted nine pirates.</H_sentence>
    </H>
    <H h_id="26">
      <H_sentence>Commandos freed the crew of the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20110121.0803" s_id="1" evaluation="YES">Navy commandos stormed the Aurora Star at dawn on Friday and freed its crew.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="6" evaluation="YES">All 24 crew members, who were released by the commandos after 81 days, will fly home on Monday.</text>
    </H>
    <H h_id="27">
      <H_sentence>Kestrel Shipping owns the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="4" evaluation="YES">Its owner, Kestrel Shipping, is based in Athens.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="2" evaluation="YES">The Greek company owns the tanker and eleven other ships.</text>
    </H>
    <H h_id="28">
      <H_sentence>Kestrel Shipping paid a ransom.</H_sentence>
    </H>
    <H h_id="29">
      <H_sentence>Pirates hijacked the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="1" evaluation="YES">Pirates hijacked the tanker Aurora Star in the Indian Ocean on Monday.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="3" evaluation="YES">Gunmen seized the vessel and its 24 sailors on Nov. 1.</text>
    </H>
    <H h_id="30">
      <H_sentence>Pirates hijacked the Cape Linden.</H_sentence>
    </H>
    <H h_id="31">
      <H_sentence>The Aurora Star arrived in Rotterdam.</H_sentence>
    </H>
    <H h_id="32">
      <H_sentence>Yuri Belov was wounded.</H_sentence>
      <text doc_id="SMP_ENG_20110121.0803" s_id="3" evaluation="YES">Belov was shot in the leg during the raid.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="7" evaluation="YES">The wounded captain is recovering in a Mombasa hospital.</text>
    </H>
  </TOPIC>
</entailment_corpus>
