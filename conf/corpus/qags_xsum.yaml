about: QAGS, 239 one-sentence XSum summaries against their articles; test only
_target_: data_readers.qags.read
path: null
articles: xsum
task: pairs
expected:
  pairs: {test: {topics: 239}}
  summarization: {test: {topics: 239}}
