defaults:
  - override /scorer@_global_.scorer: rouge

about: Your own summarization topics, one a line, with id, documents, references, query and history
_target_: data_readers.jsonl.read
path: null  # the same as test
train: null
dev: null
test: null
max_words: null
language: english
