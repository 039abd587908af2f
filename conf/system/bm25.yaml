_target_: tacbench.systems.Bm25
about: "Baseline for search tasks: each hypothesis's top k passages by BM25, with k tuned on dev"
kind: entailment
threshold: null  # the score is 1 / rank, so 0.2 returns the top five
