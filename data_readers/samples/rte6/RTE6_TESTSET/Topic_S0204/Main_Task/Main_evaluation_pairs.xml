<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<topic id="S0204">
  <H h_id="30">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="5"/>
  </H>
  <H h_id="31">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="5"/>
  </H>
  <H h_id="32">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="7"/>
  </H>
  <H h_id="33">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="4"/>
  </H>
  <H h_id="34">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="5"/>
  </H>
  <H h_id="35">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="7"/>
  </H>
  <H h_id="36">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="6"/>
  </H>
  <H h_id="37">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="6"/>
  </H>
  <H h_id="38">
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20101102.0801" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20101209.0802" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110121.0803" s_id="7"/>
  </H>
</topic>
