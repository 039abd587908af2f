about: PropSegmEnt as a search task, 8 dev and 7 test clusters of Wikipedia articles with 1,060 propositions
_target_: data_readers.propsegment.read
path: null
expected: {dev: {topics: 8, pairs: 4667}, test: {topics: 7, pairs: 4776}}
