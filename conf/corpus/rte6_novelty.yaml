defaults: [rte6, _self_]
about: RTE-6 novelty task, on the same documents
task: novelty
