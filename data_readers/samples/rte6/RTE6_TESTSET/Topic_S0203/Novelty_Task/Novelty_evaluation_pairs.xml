<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<topic id="S0203">
  <H h_id="17">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="2"/>
  </H>
  <H h_id="18">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
  </H>
  <H h_id="19">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="7"/>
  </H>
  <H h_id="20">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="6"/>
  </H>
  <H h_id="21">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="5"/>
  </H>
  <H h_id="22">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="5"/>
  </H>
  <H h_id="23">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="5"/>
  </H>
  <H h_id="24">
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100720.0701" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100903.0702" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20110216.0703" s_id="5"/>
  </H>
</topic>
