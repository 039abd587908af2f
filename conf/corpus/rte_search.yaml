about: Your own topics, in folders laid out like RTE-6
_target_: data_readers.rte_search.read
path: null  # one set, or a folder of sets with dev and test in their names
train: null
dev: null
test: null
task: search  # or novelty
gold: null  # a pattern for the gold files' names, if there is a choice
