defaults: [sample_rte6, _self_]
about: A small sample in the format of RTE-6's novelty task
task: novelty
