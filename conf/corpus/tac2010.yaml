defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: tac2010

about: TAC 2010 guided task, 46 topics in sets A and B, 100 words
licensed: true
edition: tac2010
