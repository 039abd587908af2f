_target_: tacbench.summarization.baselines.Lead
about: "Baseline: the start of the latest document"
kind: summarization
