defaults:
  - rte7
  - _self_
  - override /scorer@_global_.scorer: novelty
about: RTE-7 novelty task, on the same documents
task: novelty
