about: RTE-3 with three labels, derived from those of its French translation
notes: ["Derived labels, not NIST's key: each English NO is split by the label of the French RTE-3 (Skandalis et al. 2024)."]
_target_: data_readers.rte_releases.read_relabelled
path: null  # a folder with the English and the French files
pairs:
  folder: rte
  files:
    dev: [rte3_dev.xml, "rte3_pairs_dev*.xml", "rte3_dev*.xml"]
    test: [rte3_test.xml, "rte3-test*.xml", "rte3_test*.xml"]
labels:
  folder: rte3_3way
  files:
    dev: [RTE3-FR-dev-set-3class.xml]
    test: [RTE3-FR-test-gold-3class.xml]
expected: {dev: {pairs: 800}, test: {pairs: 800}}
