defaults: [rte_search, _self_]
about: A small sample in the format of RTE-6's main task
sample: true
notes: ["A sample of invented news, model-written and model-labelled: its scores say nothing about the real corpus."]
path: ${sample:rte6}
