defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: tac2011

about: TAC 2011 guided task, 44 topics in sets A and B, 100 words
licensed: true
edition: tac2011
