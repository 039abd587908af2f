_target_: data_readers.rte_releases.read
path: null
dev: null  # the files themselves, in place of `path`
test: null
ways: 2
release:
  folder: rte
