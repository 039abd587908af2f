defaults:
  - rte6
  - _self_
  - override /scorer@_global_.scorer: novelty
about: RTE-6 novelty task, on the same documents
task: novelty
