_target_: tacbench.systems.FirstSentences
about: "Baseline: each document's first sentence, then each one's second"
kind: summarization
