defaults: [rte7, _self_]
about: RTE-7 novelty task, on the same documents
task: novelty
