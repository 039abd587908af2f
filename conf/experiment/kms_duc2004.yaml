# @package _global_
defaults:
  - override /corpus: duc2004
  - override /system: kms

about: KMS's general summaries on DUC 2004 task 2, with and without the two changes that its paper names
variants:
  kms: {}
  kms without the changes: {redundancy: false, document_order: false}
submissions: true
splits: [test]
measures: [rouge_1_recall, rouge_2_recall]
