about: Your own pairs, in RTE XML, CSV, TSV or JSON Lines
_target_: data_readers.rte_pairs.read
path: null  # one file, or a folder of files with dev and test in their names
train: null
dev: null
test: null
key: null  # a file with the test labels, a line for each pair: its id, then its label
ways: null  # 2 or 3 labels; null: as the files have them
labels: null  # what numbers mean, from 0: [entailment, no_entailment]; or {your_label: entailment, ...}
columns: {id: null, text: null, hypothesis: null, label: null}  # null: found by their usual names
