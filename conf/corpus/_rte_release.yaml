_target_: data_readers.rte_releases.read
path: null
dev: null
test: null
ways: 2
release:
  folder: rte
