defaults:
  - override /scorer@_global_.scorer: squality

about: SQuALITY, 635 questions on 127 short stories, with four references each
_target_: data_readers.squality.read
path: null
max_words: 250
expected:
  train: {topics: 250}
  dev: {topics: 125}
  test: {topics: 260}
