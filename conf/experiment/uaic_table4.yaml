# @package _global_
defaults:
  - override /corpus: rte5
  - override /system: uaic
  - override /scorer: pairs

about: "UAIC's Table 4: two-way accuracy by source task; also with corpus=rte3 or rte4"
named_variants: false
measures: [accuracy]
breakdowns: [task]
