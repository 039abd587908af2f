defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2007_update

about: DUC 2007 update task, 10 topics in sets A, B and C, 100 words
licensed: true
edition: duc2007_update
