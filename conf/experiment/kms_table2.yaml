# @package _global_
defaults:
  - override /corpus: duc2005
  - override /system: kms

about: "KMS's Table 2: ROUGE-1 recall on DUC 2005, for general and specific topics"
named_variants: false
submissions: true
splits: [test]
measures: [rouge_1_recall, rouge_1_precision, rouge_2_recall, rouge_su4_recall]
breakdowns: [granularity]
