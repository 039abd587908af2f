_target_: tacbench.systems.Overlap
about: "Baseline: the share of the hypothesis's stemmed words that the text has"
kind: entailment
switches: [stop_list]
stop_list: true
threshold: null
retrieval: null
