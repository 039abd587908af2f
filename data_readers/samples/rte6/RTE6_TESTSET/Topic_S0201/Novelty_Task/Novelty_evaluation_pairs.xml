<?xml version="1.0" encoding="UTF-8"?>
<!-- Invented news, model-written and model-labelled. -->
<topic id="S0201">
  <H h_id="1">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="7"/>
  </H>
  <H h_id="2">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="4"/>
  </H>
  <H h_id="3">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="6"/>
  </H>
  <H h_id="4">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="3"/>
  </H>
  <H h_id="5">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="7"/>
  </H>
  <H h_id="6">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="7"/>
  </H>
  <H h_id="7">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="7"/>
  </H>
  <H h_id="8">
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100204.0501" s_id="7"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="3"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="4"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="5"/>
    <CANDIDATE doc_id="SMP_ENG_20100213.0502" s_id="6"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="1"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="2"/>
    <CANDIDATE doc_id="SMP_ENG_20100609.0503" s_id="6"/>
  </H>
</topic>
