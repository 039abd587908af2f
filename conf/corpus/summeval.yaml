about: SummEval, 12 systems' summaries of 100 articles, with experts' ratings on four dimensions
_target_: data_readers.summeval.read
path: null
expected: {dev: {topics: 50}, test: {topics: 50}}
