# @package _global_
about: BART beside extractive summarizers, the submitted runs and the human summaries on English MultiLing; needs the extra [nli]
defaults:
  - override /corpus: multiling2011
variants:
  lead: {system: lead}
  lexrank: {system: lexrank}
  coverage: {system: coverage}
  bart-large-cnn: {system: seq2seq}
baselines: false
submissions: true
splits: [test]
breakdowns: []
