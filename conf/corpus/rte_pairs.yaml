about: Your own pairs, in RTE XML, CSV, TSV, JSON Lines, Parquet or Excel
_target_: data_readers.rte_pairs.read
path: null
train: null
dev: null
test: null
key: null
ways: null
labels: null
columns: {id: null, text: null, hypothesis: null, label: null, group: null, split: null}
