# @package _global_
defaults:
  - override /corpus: mse2006
  - override /system: nii

about: "NII's Table 1: attribution and content-free sentences in its summaries, before and after its author's repairs"
baselines: false
splits: [test]
also: [weak_sentences]
measures: [rouge_2_recall, attribution_sentences, content_free_sentences]
