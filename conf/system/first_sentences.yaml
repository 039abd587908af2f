_target_: tacbench.summarization.baselines.FirstSentences
about: "Baseline: each document's first sentence, then each one's second"
kind: summarization
