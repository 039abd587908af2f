<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment_corpus>
  <TOPIC t_id="S0201">
    <H h_id="1">
      <H_sentence>Miners were trapped in the Black Ridge mine.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="1" evaluation="YES">An explosion trapped 19 miners in the Black Ridge coal mine on Thursday.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="1" evaluation="YES">Rescuers freed all 19 miners from the Black Ridge mine on Saturday.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="2" evaluation="YES">The men had been trapped for nine days, 400 meters below ground.</text>
    </H>
    <H h_id="2">
      <H_sentence>Three people died in the explosion at Black Ridge.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="2" evaluation="YES">The blast, caused by methane gas, also killed three men near the entrance.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="5" evaluation="YES">Three of their colleagues died in the methane explosion on Feb. 4.</text>
    </H>
    <H h_id="3">
      <H_sentence>Methane caused the explosion at Black Ridge.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="2" evaluation="YES">The blast, caused by methane gas, also killed three men near the entrance.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="5" evaluation="YES">Three of their colleagues died in the methane explosion on Feb. 4.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="3" evaluation="YES">Inspectors found that leaking methane set off the blast.</text>
    </H>
    <H h_id="4">
      <H_sentence>Atlas Energy Resources owns the Black Ridge mine.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="3" evaluation="YES">The mine belongs to Atlas Energy Resources.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="2" evaluation="YES">The company, which owns Black Ridge, had failed to repair its gas detectors.</text>
    </H>
    <H h_id="5">
      <H_sentence>Nora Quinlan led the rescue.</H_sentence>
      <text doc_id="SMP_ENG_20100204.0501" s_id="5" evaluation="YES">Rescue chief Nora Quinlan said that her teams had begun to drill a shaft.</text>
      <text doc_id="SMP_ENG_20100213.0502" s_id="3" evaluation="YES">Quinlan, who led the rescue, greeted each of them at the surface.</text>
    </H>
    <H h_id="6">
      <H_sentence>19 miners were rescued.</H_sentence>
      <text doc_id="SMP_ENG_20100213.0502" s_id="1" evaluation="YES">Rescuers freed all 19 miners from the Black Ridge mine on Saturday.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="7" evaluation="YES">Dunmore, who quit after the 19 rescued miners sued the company, declined to comment.</text>
    </H>
    <H h_id="7">
      <H_sentence>Alan Prescott closed the Black Ridge mine.</H_sentence>
      <text doc_id="SMP_ENG_20100213.0502" s_id="6" evaluation="YES">Governor Alan Prescott closed the mine until further notice.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="6" evaluation="YES">The mine, which Prescott shut in February, may reopen next year.</text>
    </H>
    <H h_id="8">
      <H_sentence>The Mine Safety Bureau fined Atlas Energy Resources more than $4 million.</H_sentence>
      <text doc_id="SMP_ENG_20100609.0503" s_id="1" evaluation="YES">The Mine Safety Bureau fined Atlas Energy Resources $4.5 million on Wednesday.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="4" evaluation="YES">Atlas said that it would not contest the $4.5 million penalty imposed by the MSB.</text>
    </H>
    <H h_id="9">
      <H_sentence>Roy Dunmore resigned.</H_sentence>
      <text doc_id="SMP_ENG_20100609.0503" s_id="5" evaluation="YES">Its chairman, Roy Dunmore, resigned in May.</text>
      <text doc_id="SMP_ENG_20100609.0503" s_id="7" evaluation="YES">Dunmore, who quit after the 19 rescued miners sued the company, declined to comment.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0202">
    <H h_id="10">
      <H_sentence>Miriam Okafor was elected mayor of Riverton.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="1" evaluation="YES">Miriam Okafor won the election for mayor of Riverton on Sunday with 54 percent of the vote.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="7" evaluation="YES">The mayor-elect taught history at a city high school before she entered politics.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="4" evaluation="YES">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</text>
    </H>
    <H h_id="11">
      <H_sentence>Miriam Okafor defeated Charles Denholm.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="2" evaluation="YES">She defeated the incumbent, Charles Denholm.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="3" evaluation="YES">Denholm, the mayor for the past 12 years, lost to Okafor by 21,000 votes.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="3" evaluation="YES">Mayor Miriam Okafor pledged to construct the line during the campaign in which she beat Denholm.</text>
    </H>
    <H h_id="12">
      <H_sentence>Miriam Okafor was a teacher.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="3" evaluation="YES">Okafor, a former teacher, belongs to the Civic Reform Party.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="7" evaluation="YES">The mayor-elect taught history at a city high school before she entered politics.</text>
    </H>
    <H h_id="13">
      <H_sentence>Miriam Okafor is a member of the Civic Reform Party.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="3" evaluation="YES">Okafor, a former teacher, belongs to the Civic Reform Party.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="6" evaluation="YES">Okafor, the CRP candidate, will take office on June 1.</text>
    </H>
    <H h_id="14">
      <H_sentence>Miriam Okafor promised to build a tram line.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="4" evaluation="YES">She has promised to build a tram line to the airport.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="3" evaluation="YES">Mayor Miriam Okafor pledged to construct the line during the campaign in which she beat Denholm.</text>
    </H>
    <H h_id="15">
      <H_sentence>Charles Denholm demanded a recount.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="6" evaluation="YES">He refused to concede and demanded a recount.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="1" evaluation="YES">The Electoral Court on Tuesday rejected Charles Denholm's demand for a recount.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="4" evaluation="YES">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</text>
    </H>
    <H h_id="16">
      <H_sentence>The Electoral Court rejected a recount.</H_sentence>
      <text doc_id="SMP_ENG_20100511.0602" s_id="1" evaluation="YES">The Electoral Court on Tuesday rejected Charles Denholm's demand for a recount.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="4" evaluation="YES">She was elected in April and sworn in after the Electoral Court turned down his request for a recount.</text>
    </H>
    <H h_id="17">
      <H_sentence>The city council approved the tram line.</H_sentence>
      <text doc_id="SMP_ENG_20100915.0603" s_id="1" evaluation="YES">The Riverton city council approved a tram line to the airport on Wednesday.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="7" evaluation="YES">Work on the line, which councillors endorsed by 31 votes to 14, may begin in March.</text>
    </H>
    <H h_id="18">
      <H_sentence>The tram line will cost more than $600 million.</H_sentence>
      <text doc_id="SMP_ENG_20100915.0603" s_id="2" evaluation="YES">The project will cost $640 million.</text>
      <text doc_id="SMP_ENG_20100915.0603" s_id="6" evaluation="YES">Denholm said that the city could not afford the $640 million tram line.</text>
    </H>
    <H h_id="19">
      <H_sentence>Charles Denholm was mayor for 12 years.</H_sentence>
      <text doc_id="SMP_ENG_20100426.0601" s_id="5" evaluation="YES">Denholm had governed the city for 12 years.</text>
      <text doc_id="SMP_ENG_20100511.0602" s_id="3" evaluation="YES">Denholm, the mayor for the past 12 years, lost to Okafor by 21,000 votes.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0203">
    <H h_id="20">
      <H_sentence>Merrow Pharmaceuticals recalled Dolvex.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="1" evaluation="YES">Merrow Pharmaceuticals recalled its painkiller Dolvex on Tuesday.</text>
      <text doc_id="SMP_ENG_20100903.0702" s_id="2" evaluation="YES">They claim that the company hid the dangers of Dolvex, which it withdrew from the market in July.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="5" evaluation="YES">Merrow's stock, which plunged after the recall of Dolvex, gained 4 percent.</text>
    </H>
    <H h_id="21">
      <H_sentence>Dolvex is a painkiller.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="1" evaluation="YES">Merrow Pharmaceuticals recalled its painkiller Dolvex on Tuesday.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="2" evaluation="YES">The company makes Dolvex, a painkiller connected with 27 deaths.</text>
    </H>
    <H h_id="22">
      <H_sentence>Dolvex is linked to more than 20 deaths.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="2" evaluation="YES">The drug has been linked to 27 deaths from liver failure.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="2" evaluation="YES">The company makes Dolvex, a painkiller connected with 27 deaths.</text>
    </H>
    <H h_id="23">
      <H_sentence>Anita Rao works at Westfield University.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="4" evaluation="YES">The recall followed a study by Dr. Anita Rao of Westfield University.</text>
      <text doc_id="SMP_ENG_20100903.0702" s_id="5" evaluation="YES">Rao, a researcher at Westfield University, will testify for the patients.</text>
    </H>
    <H h_id="24">
      <H_sentence>Dolvex raises the risk of liver damage.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="5" evaluation="YES">She found that Dolvex tripled the risk of liver damage.</text>
      <text doc_id="SMP_ENG_20100903.0702" s_id="6" evaluation="YES">Her study showed that the pain reliever increases the risk of damage to the liver.</text>
    </H>
    <H h_id="25">
      <H_sentence>Patients sued Merrow Pharmaceuticals.</H_sentence>
      <text doc_id="SMP_ENG_20100903.0702" s_id="1" evaluation="YES">More than 800 patients sued Merrow Pharmaceuticals on Friday.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="1" evaluation="YES">Merrow agreed on Wednesday to pay $950 million to settle the lawsuits that patients filed against it.</text>
    </H>
    <H h_id="26">
      <H_sentence>The Drug Safety Agency is investigating Merrow Pharmaceuticals.</H_sentence>
      <text doc_id="SMP_ENG_20100903.0702" s_id="7" evaluation="YES">The Drug Safety Agency has opened an investigation of Merrow.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="4" evaluation="YES">The DSA is still investigating Merrow, but has not fined it.</text>
    </H>
    <H h_id="27">
      <H_sentence>Keith Sandoval was fired.</H_sentence>
      <text doc_id="SMP_ENG_20110216.0703" s_id="3" evaluation="YES">Its board fired Sandoval in December.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="6" evaluation="YES">Sandoval, who was dismissed as president two months ago, could not be reached.</text>
    </H>
    <H h_id="28">
      <H_sentence>The shares of Merrow Pharmaceuticals fell.</H_sentence>
      <text doc_id="SMP_ENG_20100720.0701" s_id="6" evaluation="YES">Merrow's shares fell 31 percent.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="5" evaluation="YES">Merrow's stock, which plunged after the recall of Dolvex, gained 4 percent.</text>
    </H>
    <H h_id="29">
      <H_sentence>Merrow Pharmaceuticals agreed to pay $950 million.</H_sentence>
      <text doc_id="SMP_ENG_20110216.0703" s_id="1" evaluation="YES">Merrow agreed on Wednesday to pay $950 million to settle the lawsuits that patients filed against it.</text>
      <text doc_id="SMP_ENG_20110216.0703" s_id="7" evaluation="YES">The $950 million settlement is the largest in the company's history.</text>
    </H>
  </TOPIC>
  <TOPIC t_id="S0204">
    <H h_id="30">
      <H_sentence>Pirates hijacked the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="1" evaluation="YES">Pirates hijacked the tanker Aurora Star in the Indian Ocean on Monday.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="3" evaluation="YES">Gunmen seized the vessel and its 24 sailors on Nov. 1.</text>
    </H>
    <H h_id="31">
      <H_sentence>The Aurora Star was carrying oil.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="2" evaluation="YES">The ship was carrying 90,000 tons of crude oil to Rotterdam.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="6" evaluation="YES">The tanker's cargo of crude oil is worth about $55 million.</text>
    </H>
    <H h_id="32">
      <H_sentence>The Aurora Star has a crew of 24.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="3" evaluation="YES">It has a crew of 24.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="3" evaluation="YES">Gunmen seized the vessel and its 24 sailors on Nov. 1.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="6" evaluation="YES">All 24 crew members, who were released by the commandos after 81 days, will fly home on Monday.</text>
    </H>
    <H h_id="33">
      <H_sentence>Kestrel Shipping owns the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="4" evaluation="YES">Its owner, Kestrel Shipping, is based in Athens.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="2" evaluation="YES">The Greek company owns the tanker and eleven other ships.</text>
    </H>
    <H h_id="34">
      <H_sentence>The pirates demanded $8 million.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="5" evaluation="YES">The pirates demanded a ransom of $8 million.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="1" evaluation="YES">Kestrel Shipping has refused to pay the $8 million that pirates are asking for the Aurora Star.</text>
    </H>
    <H h_id="35">
      <H_sentence>Yuri Belov is the captain of the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20101102.0801" s_id="6" evaluation="YES">Captain Yuri Belov said by radio that nobody had been hurt.</text>
      <text doc_id="SMP_ENG_20101209.0802" s_id="4" evaluation="YES">Belov, the ship's captain, has been allowed to call his wife twice.</text>
    </H>
    <H h_id="36">
      <H_sentence>Commandos freed the crew of the Aurora Star.</H_sentence>
      <text doc_id="SMP_ENG_20110121.0803" s_id="1" evaluation="YES">Navy commandos stormed the Aurora Star at dawn on Friday and freed its crew.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="6" evaluation="YES">All 24 crew members, who were released by the commandos after 81 days, will fly home on Monday.</text>
    </H>
    <H h_id="37">
      <H_sentence>Nine pirates were captured.</H_sentence>
      <text doc_id="SMP_ENG_20110121.0803" s_id="2" evaluation="YES">They killed four pirates and captured nine.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="5" evaluation="YES">She said that the nine captured pirates would be tried in Kenya.</text>
    </H>
    <H h_id="38">
      <H_sentence>Yuri Belov was wounded.</H_sentence>
      <text doc_id="SMP_ENG_20110121.0803" s_id="3" evaluation="YES">Belov was shot in the leg during the raid.</text>
      <text doc_id="SMP_ENG_20110121.0803" s_id="7" evaluation="YES">The wounded captain is recovering in a Mombasa hospital.</text>
    </H>
  </TOPIC>
</entailment_corpus>
