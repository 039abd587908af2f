defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2004_task1

about: DUC 2004 task 1, a headline of 75 bytes for each of 500 articles
licensed: true
edition: duc2004_task1
