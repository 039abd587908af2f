<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<topic id="S0103">
  <H h_id="21">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="6"/>
  </H>
  <H h_id="22">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
  </H>
  <H h_id="23">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="7"/>
  </H>
  <H h_id="24">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="4"/>
  </H>
  <H h_id="25">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="4"/>
  </H>
  <H h_id="26">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="7"/>
  </H>
  <H h_id="27">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="6"/>
  </H>
  <H h_id="28">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="6"/>
  </H>
  <H h_id="29">
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090702.0301" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090705.0302" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20090728.0303" s_id="7"/>
  </H>
</topic>
