defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: duc2007

about: DUC 2007 main task, 45 query-focused topics, 250 words
licensed: true
edition: duc2007
