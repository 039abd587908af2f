<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="20"><text>Merrow Pharmaceuticals recalled Dolvex.</text></H>
  <H h_id="21"><text>Dolvex is a painkiller.</text></H>
  <H h_id="22"><text>Dolvex is linked to more than 20 deaths.</text></H>
  <H h_id="23"><text>Anita Rao works at Westfield University.</text></H>
  <H h_id="24"><text>Dolvex raises the risk of liver damage.</text></H>
  <H h_id="25"><text>Patients sued Merrow Pharmaceuticals.</text></H>
  <H h_id="26"><text>The Drug Safety Agency is investigating Merrow Pharmaceuticals.</text></H>
  <H h_id="27"><text>Keith Sandoval was fired.</text></H>
  <H h_id="28"><text>The shares of Merrow Pharmaceuticals fell.</text></H>
  <H h_id="29"><text>Merrow Pharmaceuticals agreed to pay $950 million.</text></H>
</HYPOTHESES>
