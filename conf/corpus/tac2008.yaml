defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: tac2008

about: TAC 2008 update task, 48 topics in sets A and B, 100 words
licensed: true
edition: tac2008
