# @package _global_
defaults:
  - override /corpus: mse2006
  - override /system: nii

about: "NII's Figures 2 to 5: the precision and recall of ROUGE-2 and ROUGE-SU4 for each system, with intervals"
named_variants: false
submissions: true
splits: [test]
measures: [rouge_2_precision, rouge_2_recall, rouge_su4_precision, rouge_su4_recall]
