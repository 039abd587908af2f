about: Your own topics, in folders laid out like RTE-6
_target_: data_readers.rte_search.read
path: null
train: null
dev: null
test: null
task: search
gold: null
