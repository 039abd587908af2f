about: QAGS, 714 sentences of 235 CNN/DailyMail summaries against their articles; test only
_target_: data_readers.qags.read
path: null
articles: cnndm
task: pairs
expected:
  pairs: {test: {topics: 714}}
  summarization: {test: {topics: 235}}
