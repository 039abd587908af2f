# @package _global_
defaults:
  - override /corpus: rte6
  - override /system: pkutm_rte

about: "PKUTM's Table 3: three ablations on the RTE-6 main task"
system:
  switches: [coref, verbocean, ner]
ablate: true
named_variants: false
measures: [micro_precision, micro_recall, micro_f1]
