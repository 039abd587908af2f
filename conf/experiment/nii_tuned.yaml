# @package _global_
defaults:
  - override /corpus: multiling2011
  - override /system: nii

about: NII with its weights chosen by ROUGE on held-out topics, as its author planned
named_variants: false
grid:
  entity_weight: [0.3, 1.0]
  tf_idf_weight: [1.0, 3.0]
  position_weight: [1.0, 3.0]
  cluster_weight: [1.0, 3.0]
