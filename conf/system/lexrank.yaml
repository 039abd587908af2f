_target_: tacbench.systems.LexRank
about: "Baseline: LexRank, the most central sentences in the graph of similar sentences"
kind: summarization
