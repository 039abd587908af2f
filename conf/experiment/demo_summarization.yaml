# @package _global_
defaults:
  - override /corpus: sample_tac2010
  - override /system: pkutm_summ

about: PKUTM's two similarity measures on the bundled TAC 2010 sample, for sets A and B
variants:
  pkutm_summ cosine: {similarity: cosine}
  pkutm_summ asymmetric: {similarity: asymmetric}
measures: [rouge_2_recall, rouge_su4_recall]
breakdowns: [set]
