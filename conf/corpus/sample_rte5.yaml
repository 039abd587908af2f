defaults: [rte_pairs, _self_]
about: A small sample in the format of RTE-5, with three labels
sample: true
notes: ["A sample of invented news, model-written and model-labelled: its scores say nothing about the real corpus."]
path: ${sample:rte5}
