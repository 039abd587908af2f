# @package _global_
defaults:
  - override /corpus: tac2008
  - override /system: ictgrasper

about: "ICTGrasper's Table 4: the full system beside the runs of TAC 2008"
submissions: true
measures: [rouge_2_recall, rouge_su4_recall]
