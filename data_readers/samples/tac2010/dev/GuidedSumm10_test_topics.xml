<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE TACtaskdata [
<!-- Invented news, model-written. Not NIST's data. -->
<!ELEMENT TACtaskdata (topic+)>
<!ELEMENT topic (title, docsetA, docsetB)>
]>
<TACtaskdata year="2010" track="SUMMARIZATION" task="GUIDED" dataset="DEV">
<topic id = "D1091A" category = "1">
  <title> Orlen River Flood </title>
  <docsetA id = "D1091A-A">
    <doc id = "APW20030311.0412" />
    <doc id = "NYT20030312.0088" />
    <doc id = "APW20030314.0157" />
  </docsetA>
  <docsetB id = "D1091A-B">
    <doc id = "APW20030402.0230" />
    <doc id = "NYT20030420.0301" />
    <doc id = "APW20030609.0075" />
  </docsetB>
</topic>
<topic id = "D1092B" category = "4">
  <title> Tamsin Bay Seagrass </title>
  <docsetA id = "D1092B-A">
    <doc id = "XIN_ENG_20050406.0119" />
    <doc id = "AFP_ENG_20050519.0342" />
    <doc id = "AFP_ENG_20050722.0087" />
  </docsetA>
  <docsetB id = "D1092B-B">
    <doc id = "AFP_ENG_20060114.0206" />
    <doc id = "XIN_ENG_20060503.0054" />
    <doc id = "AFP_ENG_20060918.0411" />
  </docsetB>
</topic>
</TACtaskdata>
