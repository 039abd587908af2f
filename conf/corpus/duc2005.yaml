defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2005

about: DUC 2005, 50 query-focused topics, general or specific, 250 words
licensed: true
edition: duc2005
