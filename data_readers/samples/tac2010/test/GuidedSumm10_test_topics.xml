<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE TACtaskdata [
<!-- Invented news, model-written. Not NIST's data. -->
<!ELEMENT TACtaskdata (topic+)>
<!ELEMENT topic (title, docsetA, docsetB)>
]>
<TACtaskdata year="2010" track="SUMMARIZATION" task="GUIDED" dataset="TEST">
<topic id = "D1093C" category = "2">
  <title> Velmora Station Bombing </title>
  <docsetA id = "D1093C-A">
    <doc id = "AFP_ENG_20050208.0131" />
    <doc id = "XIN_ENG_20050209.0047" />
    <doc id = "APW_ENG_20050211.0520" />
  </docsetA>
  <docsetB id = "D1093C-B">
    <doc id = "AFP_ENG_20050303.0288" />
    <doc id = "XIN_ENG_20050415.0163" />
    <doc id = "APW_ENG_20051122.0734" />
  </docsetB>
</topic>
<topic id = "D1094D" category = "3">
  <title> Brightwell Heater Recall </title>
  <docsetA id = "D1094D-A">
    <doc id = "APW19991104.0218" />
    <doc id = "NYT19991109.0145" />
    <doc id = "APW19991201.0366" />
  </docsetA>
  <docsetB id = "D1094D-B">
    <doc id = "APW20000216.0109" />
    <doc id = "NYT20000511.0272" />
    <doc id = "APW20001003.0441" />
  </docsetB>
</topic>
<topic id = "D1095E" category = "5">
  <title> Harrowgate Pension Fraud </title>
  <docsetA id = "D1095E-A">
    <doc id = "APW_ENG_20050614.0290" />
    <doc id = "NYT_ENG_20050620.0033" />
    <doc id = "APW_ENG_20050712.0615" />
  </docsetA>
  <docsetB id = "D1095E-B">
    <doc id = "APW_ENG_20060124.0178" />
    <doc id = "NYT_ENG_20060317.0092" />
    <doc id = "APW_ENG_20060630.0457" />
  </docsetB>
</topic>
</TACtaskdata>
