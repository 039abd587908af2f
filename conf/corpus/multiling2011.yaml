defaults:
  - override /scorer@_global_.scorer: multiling2011

about: TAC 2011 MultiLing, 10 topics of 10 news articles in seven languages, with graded runs
_target_: data_readers.multiling.read
path: null
language: english
max_words: 250
expected:
  test: {topics: 10, documents: 100}
