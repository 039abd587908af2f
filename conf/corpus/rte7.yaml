defaults: [rte_search, _self_]
about: RTE-7 main task (TAC 2011), 10 dev and 10 test topics
licensed: true
folder: rte7
access: It needs a signed agreement with NIST, which you ask for at https://tac.nist.gov/data/
task: search
expected: {dev: {topics: 10, documents: 100}, test: {topics: 10, documents: 100}}
