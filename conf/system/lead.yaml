_target_: tacbench.systems.Lead
about: "Baseline: the start of the latest document"
kind: summarization
