<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment-corpus>
  <pair id="1" entailment="ENTAILMENT" task="IE">
    <t>Rosa Delgado, a Spanish architect, has won the competition to design the new library in Port Ellery. Her plan for a glass tower was chosen from 140 entries. The library will cost $95 million and is due to open in 2014.</t>
    <h>Rosa Delgado is an architect from Spain.</h>
  </pair>
  <pair id="2" entailment="CONTRADICTION" task="QA">
    <t>Rosa Delgado, a Spanish architect, has won the competition to design the new library in Port Ellery. Her plan for a glass tower was chosen from 140 entries. The library will cost $95 million and is due to open in 2014.</t>
    <h>The Port Ellery library will cost less than $50 million.</h>
  </pair>
  <pair id="3" entailment="UNKNOWN" task="IE">
    <t>Rosa Delgado, a Spanish architect, has won the competition to design the new library in Port Ellery. Her plan for a glass tower was chosen from 140 entries. The library will cost $95 million and is due to open in 2014.</t>
    <h>Rosa Delgado lives in Port Ellery.</h>
  </pair>
  <pair id="4" entailment="ENTAILMENT" task="IR">
    <t>Rosa Delgado, a Spanish architect, has won the competition to design the new library in Port Ellery. Her plan for a glass tower was chosen from 140 entries. The library will cost $95 million and is due to open in 2014.</t>
    <h>Rosa Delgado won a competition.</h>
  </pair>
  <pair id="5" entailment="ENTAILMENT" task="IR">
    <t>A freight train collided with a bus near Dunmarrow on Tuesday, killing seven passengers on the bus. The train's driver was not hurt. Investigators said that the crossing's warning lights had been broken for a week. The line reopened on Thursday.</t>
    <h>Seven people died in a crash near Dunmarrow.</h>
  </pair>
  <pair id="6" entailment="CONTRADICTION" task="IR">
    <t>A freight train collided with a bus near Dunmarrow on Tuesday, killing seven passengers on the bus. The train's driver was not hurt. Investigators said that the crossing's warning lights had been broken for a week. The line reopened on Thursday.</t>
    <h>The driver of the train was injured.</h>
  </pair>
  <pair id="7" entailment="UNKNOWN" task="QA">
    <t>A freight train collided with a bus near Dunmarrow on Tuesday, killing seven passengers on the bus. The train's driver was not hurt. Investigators said that the crossing's warning lights had been broken for a week. The line reopened on Thursday.</t>
    <h>The bus was taking children to school.</h>
  </pair>
  <pair id="8" entailment="ENTAILMENT" task="QA">
    <t>A freight train collided with a bus near Dunmarrow on Tuesday, killing seven passengers on the bus. The train's driver was not hurt. Investigators said that the crossing's warning lights had been broken for a week. The line reopened on Thursday.</t>
    <h>A train hit a bus on Tuesday.</h>
  </pair>
  <pair id="9" entailment="ENTAILMENT" task="IE">
    <t>The brewer Oakhaven purchased its smaller rival Finch Ales for 60 million pounds. Finch, which was established by George Finch in 1871, runs 85 pubs in Wales. Oakhaven's chief executive, Neil Barrow, said that he would keep all of them open.</t>
    <h>George Finch founded Finch Ales.</h>
  </pair>
  <pair id="10" entailment="ENTAILMENT" task="IR">
    <t>The brewer Oakhaven purchased its smaller rival Finch Ales for 60 million pounds. Finch, which was established by George Finch in 1871, runs 85 pubs in Wales. Oakhaven's chief executive, Neil Barrow, said that he would keep all of them open.</t>
    <h>Oakhaven bought Finch Ales.</h>
  </pair>
  <pair id="11" entailment="CONTRADICTION" task="QA">
    <t>The brewer Oakhaven purchased its smaller rival Finch Ales for 60 million pounds. Finch, which was established by George Finch in 1871, runs 85 pubs in Wales. Oakhaven's chief executive, Neil Barrow, said that he would keep all of them open.</t>
    <h>Finch Ales was established in 1971.</h>
  </pair>
  <pair id="12" entailment="UNKNOWN" task="IE">
    <t>The brewer Oakhaven purchased its smaller rival Finch Ales for 60 million pounds. Finch, which was established by George Finch in 1871, runs 85 pubs in Wales. Oakhaven's chief executive, Neil Barrow, said that he would keep all of them open.</t>
    <h>Neil Barrow was born in Wales.</h>
  </pair>
  <pair id="13" entailment="ENTAILMENT" task="IE">
    <t>The International Rowing League banned Ivan Petrak for two years after he failed a drug test. Petrak, who won a gold medal in 2007, says that he never knowingly took the drug. The IRL did not punish his coach, Milan Horak.</t>
    <h>Milan Horak is the coach of Ivan Petrak.</h>
  </pair>
  <pair id="14" entailment="CONTRADICTION" task="IR">
    <t>The International Rowing League banned Ivan Petrak for two years after he failed a drug test. Petrak, who won a gold medal in 2007, says that he never knowingly took the drug. The IRL did not punish his coach, Milan Horak.</t>
    <h>The International Rowing League punished Milan Horak.</h>
  </pair>
  <pair id="15" entailment="ENTAILMENT" task="QA">
    <t>The International Rowing League banned Ivan Petrak for two years after he failed a drug test. Petrak, who won a gold medal in 2007, says that he never knowingly took the drug. The IRL did not punish his coach, Milan Horak.</t>
    <h>Ivan Petrak was banned for two years.</h>
  </pair>
  <pair id="16" entailment="UNKNOWN" task="QA">
    <t>The International Rowing League banned Ivan Petrak for two years after he failed a drug test. Petrak, who won a gold medal in 2007, says that he never knowingly took the drug. The IRL did not punish his coach, Milan Horak.</t>
    <h>Milan Horak won a gold medal.</h>
  </pair>
  <pair id="17" entailment="ENTAILMENT" task="IR">
    <t>Archaeologists have unearthed a Roman villa near Seville that contains 14 mosaics. The site was found by a farmer who was digging a well. Carmen Ruiz, who directs the dig, thinks that the villa may have belonged to an olive oil merchant.</t>
    <h>A Roman villa was discovered in Spain.</h>
  </pair>
  <pair id="18" entailment="UNKNOWN" task="IE">
    <t>Archaeologists have unearthed a Roman villa near Seville that contains 14 mosaics. The site was found by a farmer who was digging a well. Carmen Ruiz, who directs the dig, thinks that the villa may have belonged to an olive oil merchant.</t>
    <h>Carmen Ruiz is an olive oil merchant.</h>
  </pair>
  <pair id="19" entailment="ENTAILMENT" task="QA">
    <t>Archaeologists have unearthed a Roman villa near Seville that contains 14 mosaics. The site was found by a farmer who was digging a well. Carmen Ruiz, who directs the dig, thinks that the villa may have belonged to an olive oil merchant.</t>
    <h>The villa near Seville contains more than ten mosaics.</h>
  </pair>
  <pair id="20" entailment="CONTRADICTION" task="QA">
    <t>Archaeologists have unearthed a Roman villa near Seville that contains 14 mosaics. The site was found by a farmer who was digging a well. Carmen Ruiz, who directs the dig, thinks that the villa may have belonged to an olive oil merchant.</t>
    <h>The villa near Seville contains no mosaics.</h>
  </pair>
  <pair id="21" entailment="ENTAILMENT" task="IR">
    <t>Unemployment in Marovia fell to 6.1 percent in March, the lowest rate in a decade. Finance Minister Petra Novak said that exports had created 50,000 jobs. She plans to cut income tax next year if growth continues.</t>
    <h>Unemployment declined in Marovia.</h>
  </pair>
  <pair id="22" entailment="CONTRADICTION" task="IR">
    <t>Unemployment in Marovia fell to 6.1 percent in March, the lowest rate in a decade. Finance Minister Petra Novak said that exports had created 50,000 jobs. She plans to cut income tax next year if growth continues.</t>
    <h>Unemployment in Marovia rose in March.</h>
  </pair>
  <pair id="23" entailment="UNKNOWN" task="IR">
    <t>Unemployment in Marovia fell to 6.1 percent in March, the lowest rate in a decade. Finance Minister Petra Novak said that exports had created 50,000 jobs. She plans to cut income tax next year if growth continues.</t>
    <h>Petra Novak has cut income tax.</h>
  </pair>
  <pair id="24" entailment="ENTAILMENT" task="IE">
    <t>Unemployment in Marovia fell to 6.1 percent in March, the lowest rate in a decade. Finance Minister Petra Novak said that exports had created 50,000 jobs. She plans to cut income tax next year if growth continues.</t>
    <h>Petra Novak is the finance minister of Marovia.</h>
  </pair>
  <pair id="25" entailment="ENTAILMENT" task="IR">
    <t>Rebels released three aid workers on Sunday, two months after kidnapping them in the Dazan hills. The three, all Canadians, work for the charity Water First. The government thanked a local priest, Father Simon Adeke, who negotiated with the rebels.</t>
    <h>Rebels freed three aid workers.</h>
  </pair>
  <pair id="26" entailment="ENTAILMENT" task="IE">
    <t>Rebels released three aid workers on Sunday, two months after kidnapping them in the Dazan hills. The three, all Canadians, work for the charity Water First. The government thanked a local priest, Father Simon Adeke, who negotiated with the rebels.</t>
    <h>Water First employs Canadians.</h>
  </pair>
  <pair id="27" entailment="UNKNOWN" task="IE">
    <t>Rebels released three aid workers on Sunday, two months after kidnapping them in the Dazan hills. The three, all Canadians, work for the charity Water First. The government thanked a local priest, Father Simon Adeke, who negotiated with the rebels.</t>
    <h>Simon Adeke works for Water First.</h>
  </pair>
  <pair id="28" entailment="UNKNOWN" task="QA">
    <t>Rebels released three aid workers on Sunday, two months after kidnapping them in the Dazan hills. The three, all Canadians, work for the charity Water First. The government thanked a local priest, Father Simon Adeke, who negotiated with the rebels.</t>
    <h>The government paid a ransom to the rebels.</h>
  </pair>
  <pair id="29" entailment="ENTAILMENT" task="IE">
    <t>The singer Lola Vance cancelled her European tour after she broke her ankle on stage in Chicago. She had been due to give 18 concerts. Her manager and husband, Ted Ames, said that fans would get their money back.</t>
    <h>Lola Vance is married to Ted Ames.</h>
  </pair>
  <pair id="30" entailment="ENTAILMENT" task="QA">
    <t>The singer Lola Vance cancelled her European tour after she broke her ankle on stage in Chicago. She had been due to give 18 concerts. Her manager and husband, Ted Ames, said that fans would get their money back.</t>
    <h>Lola Vance was injured in Chicago.</h>
  </pair>
  <pair id="31" entailment="CONTRADICTION" task="IR">
    <t>The singer Lola Vance cancelled her European tour after she broke her ankle on stage in Chicago. She had been due to give 18 concerts. Her manager and husband, Ted Ames, said that fans would get their money back.</t>
    <h>Lola Vance completed her European tour.</h>
  </pair>
  <pair id="32" entailment="UNKNOWN" task="QA">
    <t>The singer Lola Vance cancelled her European tour after she broke her ankle on stage in Chicago. She had been due to give 18 concerts. Her manager and husband, Ted Ames, said that fans would get their money back.</t>
    <h>Lola Vance was born in Chicago.</h>
  </pair>
  <pair id="33" entailment="ENTAILMENT" task="IE">
    <t>The Tessel wind farm began producing electricity on Monday. Its 80 turbines, built by the Danish company Nordvind, can supply 200,000 homes. Fishermen tried to stop the project in court, but they lost their case last year.</t>
    <h>Nordvind built the turbines of the Tessel wind farm.</h>
  </pair>
  <pair id="34" entailment="CONTRADICTION" task="IR">
    <t>The Tessel wind farm began producing electricity on Monday. Its 80 turbines, built by the Danish company Nordvind, can supply 200,000 homes. Fishermen tried to stop the project in court, but they lost their case last year.</t>
    <h>Fishermen won their case against the Tessel wind farm.</h>
  </pair>
  <pair id="35" entailment="UNKNOWN" task="QA">
    <t>The Tessel wind farm began producing electricity on Monday. Its 80 turbines, built by the Danish company Nordvind, can supply 200,000 homes. Fishermen tried to stop the project in court, but they lost their case last year.</t>
    <h>Nordvind has 200,000 customers.</h>
  </pair>
  <pair id="36" entailment="ENTAILMENT" task="QA">
    <t>The Tessel wind farm began producing electricity on Monday. Its 80 turbines, built by the Danish company Nordvind, can supply 200,000 homes. Fishermen tried to stop the project in court, but they lost their case last year.</t>
    <h>The Tessel wind farm has 80 turbines.</h>
  </pair>
  <pair id="37" entailment="ENTAILMENT" task="IR">
    <t>Hackers stole the card numbers of 1.5 million customers of the retailer Brandt &amp; Cole, the company admitted on Wednesday. It learned of the attack in January but did not tell the police until March. Its shares dropped by 9 percent.</t>
    <h>Brandt &amp; Cole was attacked by hackers.</h>
  </pair>
  <pair id="38" entailment="CONTRADICTION" task="QA">
    <t>Hackers stole the card numbers of 1.5 million customers of the retailer Brandt &amp; Cole, the company admitted on Wednesday. It learned of the attack in January but did not tell the police until March. Its shares dropped by 9 percent.</t>
    <h>Brandt &amp; Cole told the police about the attack in January.</h>
  </pair>
  <pair id="39" entailment="UNKNOWN" task="IR">
    <t>Hackers stole the card numbers of 1.5 million customers of the retailer Brandt &amp; Cole, the company admitted on Wednesday. It learned of the attack in January but did not tell the police until March. Its shares dropped by 9 percent.</t>
    <h>The police have arrested the hackers.</h>
  </pair>
  <pair id="40" entailment="ENTAILMENT" task="QA">
    <t>Hackers stole the card numbers of 1.5 million customers of the retailer Brandt &amp; Cole, the company admitted on Wednesday. It learned of the attack in January but did not tell the police until March. Its shares dropped by 9 percent.</t>
    <h>The shares of Brandt &amp; Cole fell.</h>
  </pair>
  <pair id="41" entailment="ENTAILMENT" task="IE">
    <t>A rare white rhinoceros gave birth to a calf at Halloway Zoo on Friday. The mother, Zuri, came to the zoo from South Africa in 2004. Keeper Beth Lawson said that the calf weighed 55 kilograms and was healthy.</t>
    <h>Beth Lawson is a keeper at Halloway Zoo.</h>
  </pair>
  <pair id="42" entailment="UNKNOWN" task="QA">
    <t>A rare white rhinoceros gave birth to a calf at Halloway Zoo on Friday. The mother, Zuri, came to the zoo from South Africa in 2004. Keeper Beth Lawson said that the calf weighed 55 kilograms and was healthy.</t>
    <h>Zuri has had three calves.</h>
  </pair>
  <pair id="43" entailment="ENTAILMENT" task="IR">
    <t>A rare white rhinoceros gave birth to a calf at Halloway Zoo on Friday. The mother, Zuri, came to the zoo from South Africa in 2004. Keeper Beth Lawson said that the calf weighed 55 kilograms and was healthy.</t>
    <h>A rhinoceros was born at a zoo.</h>
  </pair>
  <pair id="44" entailment="UNKNOWN" task="IE">
    <t>A rare white rhinoceros gave birth to a calf at Halloway Zoo on Friday. The mother, Zuri, came to the zoo from South Africa in 2004. Keeper Beth Lawson said that the calf weighed 55 kilograms and was healthy.</t>
    <h>Beth Lawson comes from South Africa.</h>
  </pair>
  <pair id="45" entailment="ENTAILMENT" task="IR">
    <t>General Hugo Serrat, who ruled Costa Bruna from 1979 to 1988, was convicted of murder on Monday and sentenced to 25 years in prison. The court acquitted his former deputy, Raul Ibarra. Serrat, now 81, refused to attend the trial.</t>
    <h>A former ruler of Costa Bruna was found guilty of murder.</h>
  </pair>
  <pair id="46" entailment="CONTRADICTION" task="IE">
    <t>General Hugo Serrat, who ruled Costa Bruna from 1979 to 1988, was convicted of murder on Monday and sentenced to 25 years in prison. The court acquitted his former deputy, Raul Ibarra. Serrat, now 81, refused to attend the trial.</t>
    <h>Raul Ibarra was convicted by the court.</h>
  </pair>
  <pair id="47" entailment="UNKNOWN" task="QA">
    <t>General Hugo Serrat, who ruled Costa Bruna from 1979 to 1988, was convicted of murder on Monday and sentenced to 25 years in prison. The court acquitted his former deputy, Raul Ibarra. Serrat, now 81, refused to attend the trial.</t>
    <h>Raul Ibarra is 81 years old.</h>
  </pair>
  <pair id="48" entailment="ENTAILMENT" task="QA">
    <t>General Hugo Serrat, who ruled Costa Bruna from 1979 to 1988, was convicted of murder on Monday and sentenced to 25 years in prison. The court acquitted his former deputy, Raul Ibarra. Serrat, now 81, refused to attend the trial.</t>
    <h>Hugo Serrat was sentenced to more than 20 years in prison.</h>
  </pair>
</entailment-corpus>
