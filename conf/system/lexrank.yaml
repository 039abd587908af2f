_target_: tacbench.systems.LexRank
about: "Baseline: LexRank, the most central sentences in the graph of similar sentences"
kind: summarization
switches: [redundancy]

redundancy: true
link_cosine: 0.1
repeat_cosine: 0.5
restart: 0.15
