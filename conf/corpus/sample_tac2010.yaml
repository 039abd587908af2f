defaults:
  - _nist
  - _self_
  - override /scorer@_global_.scorer: tac2010

about: A small invented corpus in the format of TAC 2010, with sets A and B
sample: true
notes:
  - The sample is invented news, model-written and model-labelled. Its scores reproduce no published result.
edition: tac2010
path: ${sample:tac2010}/test
dev_path: ${sample:tac2010}/dev
expected: null
