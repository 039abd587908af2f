defaults:
  - override /scorer@_global_.scorer: multiling2011_update

about: MultiLing's articles split by date into sets A and B, whose summaries are scored joined
notes:
  - Sets A and B are each MultiLing topic's five earlier and five later articles, not an official task.
_target_: data_readers.multiling_updates.read
path: null
language: english
max_words: 125
references: true
expected:
  test: {topics: 20, documents: 100}
