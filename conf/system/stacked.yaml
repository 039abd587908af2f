defaults:
  - pkutm_rte@pkutm_system
  - uaic@uaic_system
  - nli@nli_system
  - _self_

_target_: tacbench.systems.Stacked
about: A classifier over word, retrieval, alignment and role features, fitted on dev; system.nli=true adds an NLI model
kind: entailment
