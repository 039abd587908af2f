# @package _global_
defaults:
  - override /corpus: rte6
  - override /system: pkutm_rte

about: "PKUTM's Table 1: its three runs on the RTE-6 main task"
named_variants: false
variants:
  PKUTM1: {coref: false}
  PKUTM2: {}
  PKUTM3: {world_knowledge: false}
measures: [micro_precision, micro_recall, micro_f1]
