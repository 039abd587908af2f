defaults: [rte_search, _self_]
about: RTE-5 search pilot (TAC 2009), in which every sentence is a candidate
licensed: true
folder: rte5_search
access: It needs a signed agreement with NIST, which you ask for at https://tac.nist.gov/data/
task: search
expected: {dev: {topics: 10}, test: {topics: 9}}
