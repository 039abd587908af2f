# @package _global_
defaults:
  - override /corpus: rte5_search
  - override /system: uaic_light
  - override /retrieval: uaic

about: "UAIC's search pilot: its light system behind BM25 with the threefold-gap cut-off"
named_variants: false
