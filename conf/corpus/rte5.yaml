defaults: [_rte_release, _self_]
about: RTE-5 main task (TAC 2009), 600 dev and 600 test pairs with three labels
licensed: true
ways: null  # as the files have them; 2 collapses three
release:
  folder: rte5
  access: It needs a signed agreement with NIST, which you ask for at https://tac.nist.gov/data/
  files:
    dev: ["rte5*main*dev*.xml", "rte5*dev*.xml", "dev*.xml"]
    test: ["rte5*main*test*.xml", "rte5*test*.xml", "test*.xml"]
expected: {dev: {pairs: 600}, test: {pairs: 600}}
