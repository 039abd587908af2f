defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2004

about: DUC 2004 task 2, 50 news topics summarized in 665 bytes
licensed: true
edition: duc2004
