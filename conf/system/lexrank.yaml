_target_: tacbench.systems.LexRank
about: "Baseline: LexRank, the most central sentences in the graph of similar sentences"
kind: summarization
switches: [redundancy]

redundancy: true    # skip a sentence that is too like a chosen one
link_cosine: 0.1    # the least that links two sentences
repeat_cosine: 0.5  # the least that makes a sentence a repeat
restart: 0.15
