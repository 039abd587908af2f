defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: mse2006

about: MSE 2006, 24 topics of English and translated news, in a layout of our own
licensed: true
edition: mse2006
