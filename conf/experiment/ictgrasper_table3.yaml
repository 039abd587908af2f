# @package _global_
defaults:
  - override /corpus: duc2007_update
  - override /system: ictgrasper

about: "ICTGrasper's Table 3: union filtering with and without signature terms"
variants:
  UFM1-S: {signatures: true}
  UFM1-N: {signatures: false}
measures: [rouge_2_recall, rouge_su4_recall]
breakdowns: []
