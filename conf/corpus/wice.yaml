about: WiCE, 349 dev and 358 test claims from Wikipedia with the pages that they cite, as pairs or as search
_target_: data_readers.wice.read
path: null
task: pairs
expected: {dev: {topics: 349}, test: {topics: 358}}
