defaults: [_rte_release, _self_]
about: RTE-4 (TAC 2008), 1,000 test pairs with three labels and no dev set
licensed: true
ways: null  # as the files have them; 2 collapses three
release:
  folder: rte4
  access: It needs a signed agreement with NIST, which you ask for at https://tac.nist.gov/data/
  files:
    test: ["rte4*.xml", "*test*.xml"]
expected: {test: {pairs: 1000}}
