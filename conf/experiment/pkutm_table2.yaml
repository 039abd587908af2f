# @package _global_
defaults:
  - override /corpus: rte6_novelty
  - override /system: pkutm_rte

about: "PKUTM's Table 2: its three runs on the RTE-6 novelty task"
named_variants: false
variants:
  PKUTM1: {coref: false}
  PKUTM2: {}
  PKUTM3: {world_knowledge: false}
measures: [novelty_f1, justification_f1]
