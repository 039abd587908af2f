# @package _global_
defaults:
  - override /corpus: duc2007_update
  - override /system: ictgrasper

about: "ICTGrasper's Table 1: six content filtering models at two degrees, without signature terms"
system:
  signatures: false
variants:
  DFM1 at 1.0: {model: document, against: documents, degree: 1.0}
  DFM2 at 1.0: {model: document, against: summaries, degree: 1.0}
  SFM1 at 1.0: {model: summary, against: documents, degree: 1.0}
  SFM2 at 1.0: {model: summary, against: summaries, degree: 1.0}
  UFM1 at 1.0: {model: union, against: documents, degree: 1.0}
  UFM2 at 1.0: {model: union, against: summaries, degree: 1.0}
  DFM1 at 0.4: {model: document, against: documents, degree: 0.4}
  DFM2 at 0.4: {model: document, against: summaries, degree: 0.4}
  SFM1 at 0.4: {model: summary, against: documents, degree: 0.4}
  SFM2 at 0.4: {model: summary, against: summaries, degree: 0.4}
  UFM1 at 0.4: {model: union, against: documents, degree: 0.4}
  UFM2 at 0.4: {model: union, against: summaries, degree: 0.4}
measures: [rouge_2_recall, rouge_su4_recall]
breakdowns: []
