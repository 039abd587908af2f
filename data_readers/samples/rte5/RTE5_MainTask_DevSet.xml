<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<entailment-corpus>
  <pair id="1" entailment="ENTAILMENT" task="IE">
    <t>Helena Marsh, who founded the software firm Quillon in 1994, stepped down as its chairman on Monday. She will be succeeded by Omar Haddad, the finance director. The company, based in Leeds, employs 2,300 people and has never made a loss.</t>
    <h>Helena Marsh is the founder of Quillon.</h>
  </pair>
  <pair id="2" entailment="CONTRADICTION" task="QA">
    <t>Helena Marsh, who founded the software firm Quillon in 1994, stepped down as its chairman on Monday. She will be succeeded by Omar Haddad, the finance director. The company, based in Leeds, employs 2,300 people and has never made a loss.</t>
    <h>Quillon employs fewer than 1,000 people.</h>
  </pair>
  <pair id="3" entailment="UNKNOWN" task="IE">
    <t>Helena Marsh, who founded the software firm Quillon in 1994, stepped down as its chairman on Monday. She will be succeeded by Omar Haddad, the finance director. The company, based in Leeds, employs 2,300 people and has never made a loss.</t>
    <h>Omar Haddad was born in Leeds.</h>
  </pair>
  <pair id="4" entailment="ENTAILMENT" task="IR">
    <t>Helena Marsh, who founded the software firm Quillon in 1994, stepped down as its chairman on Monday. She will be succeeded by Omar Haddad, the finance director. The company, based in Leeds, employs 2,300 people and has never made a loss.</t>
    <h>Omar Haddad will succeed Helena Marsh.</h>
  </pair>
  <pair id="5" entailment="ENTAILMENT" task="IR">
    <t>A fire destroyed the Grand Pavilion theatre in Brightsea on Saturday night. About 600 people were watching a play when the alarm sounded, but nobody was injured. Firefighters believe that faulty wiring started the blaze. The building opened in 1902.</t>
    <h>A theatre burned down in Brightsea.</h>
  </pair>
  <pair id="6" entailment="CONTRADICTION" task="IR">
    <t>A fire destroyed the Grand Pavilion theatre in Brightsea on Saturday night. About 600 people were watching a play when the alarm sounded, but nobody was injured. Firefighters believe that faulty wiring started the blaze. The building opened in 1902.</t>
    <h>Several people were injured in the Grand Pavilion fire.</h>
  </pair>
  <pair id="7" entailment="ENTAILMENT" task="QA">
    <t>A fire destroyed the Grand Pavilion theatre in Brightsea on Saturday night. About 600 people were watching a play when the alarm sounded, but nobody was injured. Firefighters believe that faulty wiring started the blaze. The building opened in 1902.</t>
    <h>The Grand Pavilion opened in 1902.</h>
  </pair>
  <pair id="8" entailment="UNKNOWN" task="QA">
    <t>A fire destroyed the Grand Pavilion theatre in Brightsea on Saturday night. About 600 people were watching a play when the alarm sounded, but nobody was injured. Firefighters believe that faulty wiring started the blaze. The building opened in 1902.</t>
    <h>The Grand Pavilion will be rebuilt.</h>
  </pair>
  <pair id="9" entailment="ENTAILMENT" task="IE">
    <t>Kenyan runner Daniel Kiprop won the Harbor City marathon on Sunday in two hours and seven minutes. He beat last year's champion, Marco Bellini of Italy, by 40 seconds. Kiprop, 26, said that he would give half of his prize to a school in his village.</t>
    <h>Daniel Kiprop is from Kenya.</h>
  </pair>
  <pair id="10" entailment="CONTRADICTION" task="QA">
    <t>Kenyan runner Daniel Kiprop won the Harbor City marathon on Sunday in two hours and seven minutes. He beat last year's champion, Marco Bellini of Italy, by 40 seconds. Kiprop, 26, said that he would give half of his prize to a school in his village.</t>
    <h>Marco Bellini won the Harbor City marathon on Sunday.</h>
  </pair>
  <pair id="11" entailment="ENTAILMENT" task="IR">
    <t>Kenyan runner Daniel Kiprop won the Harbor City marathon on Sunday in two hours and seven minutes. He beat last year's champion, Marco Bellini of Italy, by 40 seconds. Kiprop, 26, said that he would give half of his prize to a school in his village.</t>
    <h>Daniel Kiprop defeated Marco Bellini.</h>
  </pair>
  <pair id="12" entailment="UNKNOWN" task="IE">
    <t>Kenyan runner Daniel Kiprop won the Harbor City marathon on Sunday in two hours and seven minutes. He beat last year's champion, Marco Bellini of Italy, by 40 seconds. Kiprop, 26, said that he would give half of his prize to a school in his village.</t>
    <h>Marco Bellini is 26 years old.</h>
  </pair>
  <pair id="13" entailment="ENTAILMENT" task="IR">
    <t>The World Grain Council said that wheat prices rose by 14 percent last month after a drought damaged crops in Australia. The WGC expects prices to stay high until the autumn. Rice prices, by contrast, did not change.</t>
    <h>Wheat prices increased last month.</h>
  </pair>
  <pair id="14" entailment="CONTRADICTION" task="IR">
    <t>The World Grain Council said that wheat prices rose by 14 percent last month after a drought damaged crops in Australia. The WGC expects prices to stay high until the autumn. Rice prices, by contrast, did not change.</t>
    <h>Rice prices rose last month.</h>
  </pair>
  <pair id="15" entailment="UNKNOWN" task="QA">
    <t>The World Grain Council said that wheat prices rose by 14 percent last month after a drought damaged crops in Australia. The WGC expects prices to stay high until the autumn. Rice prices, by contrast, did not change.</t>
    <h>The World Grain Council is based in Australia.</h>
  </pair>
  <pair id="16" entailment="ENTAILMENT" task="IE">
    <t>The World Grain Council said that wheat prices rose by 14 percent last month after a drought damaged crops in Australia. The WGC expects prices to stay high until the autumn. Rice prices, by contrast, did not change.</t>
    <h>A drought harmed crops in Australia.</h>
  </pair>
  <pair id="17" entailment="ENTAILMENT" task="IE">
    <t>Police in Lyon have arrested a banker suspected of stealing 3 million euros from his clients. The suspect, Pierre Vasseur, worked for Banque Morel for 20 years. His wife, Claire, was questioned and released. Vasseur denies the charges.</t>
    <h>Pierre Vasseur is married to Claire.</h>
  </pair>
  <pair id="18" entailment="ENTAILMENT" task="IR">
    <t>Police in Lyon have arrested a banker suspected of stealing 3 million euros from his clients. The suspect, Pierre Vasseur, worked for Banque Morel for 20 years. His wife, Claire, was questioned and released. Vasseur denies the charges.</t>
    <h>A banker was arrested in France.</h>
  </pair>
  <pair id="19" entailment="CONTRADICTION" task="QA">
    <t>Police in Lyon have arrested a banker suspected of stealing 3 million euros from his clients. The suspect, Pierre Vasseur, worked for Banque Morel for 20 years. His wife, Claire, was questioned and released. Vasseur denies the charges.</t>
    <h>Pierre Vasseur admits the charges.</h>
  </pair>
  <pair id="20" entailment="UNKNOWN" task="IE">
    <t>Police in Lyon have arrested a banker suspected of stealing 3 million euros from his clients. The suspect, Pierre Vasseur, worked for Banque Morel for 20 years. His wife, Claire, was questioned and released. Vasseur denies the charges.</t>
    <h>Claire Vasseur worked for Banque Morel.</h>
  </pair>
  <pair id="21" entailment="ENTAILMENT" task="IR">
    <t>Astronomers at the Mount Arden Observatory have discovered a planet that orbits a star 40 light years from Earth. The planet is twice as large as Jupiter and is too hot for liquid water. The team's leader, Sofia Lund, hopes to find smaller planets nearby.</t>
    <h>Astronomers found a planet.</h>
  </pair>
  <pair id="22" entailment="CONTRADICTION" task="QA">
    <t>Astronomers at the Mount Arden Observatory have discovered a planet that orbits a star 40 light years from Earth. The planet is twice as large as Jupiter and is too hot for liquid water. The team's leader, Sofia Lund, hopes to find smaller planets nearby.</t>
    <h>The new planet is smaller than Jupiter.</h>
  </pair>
  <pair id="23" entailment="UNKNOWN" task="IR">
    <t>Astronomers at the Mount Arden Observatory have discovered a planet that orbits a star 40 light years from Earth. The planet is twice as large as Jupiter and is too hot for liquid water. The team's leader, Sofia Lund, hopes to find smaller planets nearby.</t>
    <h>Sofia Lund has found several small planets.</h>
  </pair>
  <pair id="24" entailment="ENTAILMENT" task="IE">
    <t>Astronomers at the Mount Arden Observatory have discovered a planet that orbits a star 40 light years from Earth. The planet is twice as large as Jupiter and is too hot for liquid water. The team's leader, Sofia Lund, hopes to find smaller planets nearby.</t>
    <h>Sofia Lund leads a team of astronomers.</h>
  </pair>
  <pair id="25" entailment="ENTAILMENT" task="IE">
    <t>The parliament of Veldania rejected a bill on Thursday that would have raised the retirement age to 67. Prime Minister Anton Reiss had threatened to call an election if the bill failed. Unions, which held two strikes against it, celebrated the vote.</t>
    <h>Anton Reiss is the prime minister of Veldania.</h>
  </pair>
  <pair id="26" entailment="CONTRADICTION" task="IR">
    <t>The parliament of Veldania rejected a bill on Thursday that would have raised the retirement age to 67. Prime Minister Anton Reiss had threatened to call an election if the bill failed. Unions, which held two strikes against it, celebrated the vote.</t>
    <h>The parliament of Veldania approved the retirement bill.</h>
  </pair>
  <pair id="27" entailment="UNKNOWN" task="IR">
    <t>The parliament of Veldania rejected a bill on Thursday that would have raised the retirement age to 67. Prime Minister Anton Reiss had threatened to call an election if the bill failed. Unions, which held two strikes against it, celebrated the vote.</t>
    <h>Anton Reiss called an election.</h>
  </pair>
  <pair id="28" entailment="ENTAILMENT" task="QA">
    <t>The parliament of Veldania rejected a bill on Thursday that would have raised the retirement age to 67. Prime Minister Anton Reiss had threatened to call an election if the bill failed. Unions, which held two strikes against it, celebrated the vote.</t>
    <h>Unions opposed the retirement bill.</h>
  </pair>
  <pair id="29" entailment="ENTAILMENT" task="IE">
    <t>Sunward Motors sold its truck division to the Japanese group Tanaka Heavy Industries for $780 million. The division has factories in Ohio and Texas. Sunward said that it would use the money to develop electric cars, the first of which may appear in 2013.</t>
    <h>Tanaka Heavy Industries bought the truck division of Sunward Motors.</h>
  </pair>
  <pair id="30" entailment="UNKNOWN" task="QA">
    <t>Sunward Motors sold its truck division to the Japanese group Tanaka Heavy Industries for $780 million. The division has factories in Ohio and Texas. Sunward said that it would use the money to develop electric cars, the first of which may appear in 2013.</t>
    <h>Sunward Motors has its headquarters in Ohio.</h>
  </pair>
  <pair id="31" entailment="ENTAILMENT" task="QA">
    <t>Sunward Motors sold its truck division to the Japanese group Tanaka Heavy Industries for $780 million. The division has factories in Ohio and Texas. Sunward said that it would use the money to develop electric cars, the first of which may appear in 2013.</t>
    <h>The truck division of Sunward Motors was sold for more than $700 million.</h>
  </pair>
  <pair id="32" entailment="UNKNOWN" task="IR">
    <t>Sunward Motors sold its truck division to the Japanese group Tanaka Heavy Industries for $780 million. The division has factories in Ohio and Texas. Sunward said that it would use the money to develop electric cars, the first of which may appear in 2013.</t>
    <h>Tanaka Heavy Industries develops electric cars.</h>
  </pair>
  <pair id="33" entailment="ENTAILMENT" task="QA">
    <t>The novelist Edith Crane died at her home in Dublin on Friday at the age of 88. She wrote 23 novels, including "The Salt Road," which was made into a film by Luca Ferri. Crane was born in Boston and moved to Ireland in 1961.</t>
    <h>Edith Crane wrote "The Salt Road."</h>
  </pair>
  <pair id="34" entailment="CONTRADICTION" task="QA">
    <t>The novelist Edith Crane died at her home in Dublin on Friday at the age of 88. She wrote 23 novels, including "The Salt Road," which was made into a film by Luca Ferri. Crane was born in Boston and moved to Ireland in 1961.</t>
    <h>Edith Crane was born in Dublin.</h>
  </pair>
  <pair id="35" entailment="UNKNOWN" task="IE">
    <t>The novelist Edith Crane died at her home in Dublin on Friday at the age of 88. She wrote 23 novels, including "The Salt Road," which was made into a film by Luca Ferri. Crane was born in Boston and moved to Ireland in 1961.</t>
    <h>Luca Ferri lives in Ireland.</h>
  </pair>
  <pair id="36" entailment="ENTAILMENT" task="IE">
    <t>The novelist Edith Crane died at her home in Dublin on Friday at the age of 88. She wrote 23 novels, including "The Salt Road," which was made into a film by Luca Ferri. Crane was born in Boston and moved to Ireland in 1961.</t>
    <h>Edith Crane lived in Ireland.</h>
  </pair>
  <pair id="37" entailment="ENTAILMENT" task="IR">
    <t>Floods have forced 30,000 people to leave their homes in the Orvan valley, officials said. The river broke its banks after five days of rain. At least 12 people have drowned, and the army is using helicopters to deliver food to cut-off villages.</t>
    <h>People have died in floods in the Orvan valley.</h>
  </pair>
  <pair id="38" entailment="CONTRADICTION" task="QA">
    <t>Floods have forced 30,000 people to leave their homes in the Orvan valley, officials said. The river broke its banks after five days of rain. At least 12 people have drowned, and the army is using helicopters to deliver food to cut-off villages.</t>
    <h>Only two people have drowned in the Orvan valley.</h>
  </pair>
  <pair id="39" entailment="UNKNOWN" task="IR">
    <t>Floods have forced 30,000 people to leave their homes in the Orvan valley, officials said. The river broke its banks after five days of rain. At least 12 people have drowned, and the army is using helicopters to deliver food to cut-off villages.</t>
    <h>An army helicopter crashed in the Orvan valley.</h>
  </pair>
  <pair id="40" entailment="UNKNOWN" task="QA">
    <t>Floods have forced 30,000 people to leave their homes in the Orvan valley, officials said. The river broke its banks after five days of rain. At least 12 people have drowned, and the army is using helicopters to deliver food to cut-off villages.</t>
    <h>The Orvan valley is flooded every year.</h>
  </pair>
  <pair id="41" entailment="ENTAILMENT" task="IE">
    <t>A judge ordered the airline Skyreach to pay $2 million to a pilot whom it dismissed for reporting safety faults. The pilot, Karen Doyle, had complained about worn brakes in 2006. The airline said that it was considering an appeal.</t>
    <h>Skyreach fired Karen Doyle.</h>
  </pair>
  <pair id="42" entailment="UNKNOWN" task="IR">
    <t>A judge ordered the airline Skyreach to pay $2 million to a pilot whom it dismissed for reporting safety faults. The pilot, Karen Doyle, had complained about worn brakes in 2006. The airline said that it was considering an appeal.</t>
    <h>Skyreach won an appeal.</h>
  </pair>
  <pair id="43" entailment="ENTAILMENT" task="QA">
    <t>A judge ordered the airline Skyreach to pay $2 million to a pilot whom it dismissed for reporting safety faults. The pilot, Karen Doyle, had complained about worn brakes in 2006. The airline said that it was considering an appeal.</t>
    <h>Karen Doyle complained about brakes.</h>
  </pair>
  <pair id="44" entailment="UNKNOWN" task="IE">
    <t>A judge ordered the airline Skyreach to pay $2 million to a pilot whom it dismissed for reporting safety faults. The pilot, Karen Doyle, had complained about worn brakes in 2006. The airline said that it was considering an appeal.</t>
    <h>Karen Doyle now works as a judge.</h>
  </pair>
  <pair id="45" entailment="ENTAILMENT" task="IE">
    <t>Doctors at St. Brendan's Hospital tested a malaria vaccine on 4,000 children in Ghana. The vaccine prevented about half of the expected infections and caused no serious side effects. The trial was paid for by the Ashby Foundation.</t>
    <h>The Ashby Foundation funded a vaccine trial.</h>
  </pair>
  <pair id="46" entailment="CONTRADICTION" task="IR">
    <t>Doctors at St. Brendan's Hospital tested a malaria vaccine on 4,000 children in Ghana. The vaccine prevented about half of the expected infections and caused no serious side effects. The trial was paid for by the Ashby Foundation.</t>
    <h>The malaria vaccine caused serious side effects.</h>
  </pair>
  <pair id="47" entailment="UNKNOWN" task="QA">
    <t>Doctors at St. Brendan's Hospital tested a malaria vaccine on 4,000 children in Ghana. The vaccine prevented about half of the expected infections and caused no serious side effects. The trial was paid for by the Ashby Foundation.</t>
    <h>The Ashby Foundation owns St. Brendan's Hospital.</h>
  </pair>
  <pair id="48" entailment="ENTAILMENT" task="IR">
    <t>Doctors at St. Brendan's Hospital tested a malaria vaccine on 4,000 children in Ghana. The vaccine prevented about half of the expected infections and caused no serious side effects. The trial was paid for by the Ashby Foundation.</t>
    <h>A malaria vaccine was tested in Africa.</h>
  </pair>
</entailment-corpus>
