defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: tac2009

about: TAC 2009 update task, 44 topics in sets A and B, 100 words
licensed: true
edition: tac2009
