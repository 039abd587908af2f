_target_: tacbench.summarization.baselines.QueryMatch
about: "Baseline: the sentences with the highest tf-idf cosine to the query"
kind: summarization
