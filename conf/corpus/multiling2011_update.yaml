defaults:
  - override /scorer@_global_.scorer: repetition

about: MultiLing's articles split by date into sets A and B; it has no references
notes:
  - Sets A and B are each MultiLing topic's five earlier and five later articles, not an official task.
_target_: data_readers.multiling.read_as_updates
path: null
language: english
max_words: 100
expected:
  test: {topics: 20, documents: 100}
