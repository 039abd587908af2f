defaults:
  - override /scorer@_global_.scorer: repetition

about: MultiLing's sets A and B at TAC's 100 words and without references, scored by how much B repeats
notes:
  - Sets A and B are each MultiLing topic's five earlier and five later articles, not an official task.
_target_: data_readers.multiling_updates.read
path: null
language: english
max_words: 100
references: false
expected:
  test: {topics: 20, documents: 100}
