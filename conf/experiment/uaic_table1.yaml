# @package _global_
defaults:
  - override /corpus: rte5
  - override /system: uaic

about: "UAIC's Table 1: each of three labels on the RTE-5 test set"
named_variants: false
breakdowns: []
measures: [accuracy_3way, entailment_precision, entailment_recall, entailment_f1, contradiction_precision,
           contradiction_recall, contradiction_f1, unknown_precision, unknown_recall, unknown_f1]
