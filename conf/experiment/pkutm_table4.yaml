# @package _global_
defaults:
  - override /corpus: tac2010
  - override /system: pkutm_summ

about: "PKUTM's Table 4: its two similarity measures on TAC 2010's initial summaries (set A)"
variants:
  PKUTM1: {similarity: cosine}
  PKUTM2: {similarity: asymmetric}
submissions: true
measures: [rouge_2_recall, rouge_su4_recall]
