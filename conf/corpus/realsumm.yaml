defaults:
  - _self_
  - override /scorer@_global_.scorer: novelty_only
about: REALSumm as a novelty task, with the content units of 100 articles against 25 systems' summaries
_target_: data_readers.realsumm.read
path: null
task: novelty
expected:
  novelty: {dev: {topics: 1250}, test: {topics: 1250}}
  summarization: {dev: {topics: 50}, test: {topics: 50}}
