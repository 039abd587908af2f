# @package _global_
defaults:
  - override /corpus: duc2007_update
  - override /system: ictgrasper

about: "ICTGrasper's Table 2: union filtering beside the runs of the DUC 2007 update task"
system:
  signatures: false
variants:
  UFM1 at 0.4: {model: union, against: documents, degree: 0.4}
submissions: true
measures: [rouge_2_recall, rouge_su4_recall]
breakdowns: []
