<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<topic id="S0202">
  <H h_id="10">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
  </H>
  <H h_id="11">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
  </H>
  <H h_id="12">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
  </H>
  <H h_id="13">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
  </H>
  <H h_id="14">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="7"/>
  </H>
  <H h_id="15">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
  </H>
  <H h_id="16">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
  </H>
  <H h_id="17">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="7"/>
  </H>
  <H h_id="18">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="7"/>
  </H>
  <H h_id="19">
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100426.0601" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100511.0602" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100915.0603" s_id="6"/>
  </H>
</topic>
