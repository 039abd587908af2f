defaults: [_rte_release, _self_]
about: RTE-1 (2005), 567 dev and 800 test pairs
release:
  files:
    dev: [rte1_dev.xml, "rte1*dev*.xml", "dev*.xml"]
    test: [rte1_test.xml, "rte1*test*.xml", annotated_test.xml, test.xml]
expected: {dev: {pairs: 567}, test: {pairs: 800}}
