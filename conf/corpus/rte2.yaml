defaults: [_rte_release, _self_]
about: RTE-2 (2006), 800 test pairs; the download has 400 of the 800 dev pairs
release:
  files:
    dev: [rte2_dev.xml, "rte2*dev*.xml", dev.xml]
    test: [rte2_test.xml, "rte2*test*.xml", test.xml]
expected: {dev: {pairs: [400, 800]}, test: {pairs: 800}}
