defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2006

about: DUC 2006, 50 query-focused topics, 250 words
licensed: true
edition: duc2006
