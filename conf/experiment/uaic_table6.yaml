# @package _global_
defaults:
  - override /corpus: rte5
  - override /system: uaic

about: "UAIC's Table 6: eight three-way ablations on RTE-5"
ablate: true
named_variants: false
measures: [accuracy_3way, accuracy]
breakdowns: []
