<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<HYPOTHESES>
  <H h_id="17"><text>Anita Rao won a national science prize.</text></H>
  <H h_id="18"><text>Anita Rao works at Westfield University.</text></H>
  <H h_id="19"><text>Dolvex is linked to 60 deaths.</text></H>
  <H h_id="20"><text>Keith Sandoval was fired.</text></H>
  <H h_id="21"><text>Merrow Pharmaceuticals recalled Dolvarin.</text></H>
  <H h_id="22"><text>Merrow Pharmaceuticals recalled Dolvex.</text></H>
  <H h_id="23"><text>Patients sued Merrow Pharmaceuticals.</text></H>
  <H h_id="24"><text>The Drug Safety Agency fined Merrow Pharmaceuticals.</text></H>
</HYPOTHESES>
