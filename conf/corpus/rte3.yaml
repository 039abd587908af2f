defaults: [_rte_release, _rte_years, _self_]
about: RTE-3 (2007), 800 dev and 800 test pairs
earlier: false  # true: the dev sets of RTE-1 and RTE-2 are a train split
release:
  files:
    dev: [rte3_dev.xml, "rte3_pairs_dev*.xml", "rte3_dev*.xml", dev.xml]
    test: [rte3_test.xml, "rte3-test*.xml", "rte3_test*.xml", "rte3_pairs_test*.xml", test.xml]
expected: {dev: {pairs: 800}, test: {pairs: 800}}
