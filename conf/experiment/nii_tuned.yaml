# @package _global_
defaults:
  - override /corpus: multiling2011
  - override /system: nii

about: NII with its weights chosen by ROUGE on held-out topics, as its author planned
named_variants: false
grid:  # each feature as it is, or at about the size of tf-idf
  entity_weight: [1.0, 3.0]
  cluster_weight: [1.0, 100.0]
  position_weight: [1.0, 600.0]
  trigger_weight: [1.0, 300.0]
