_target_: tacbench.systems.QueryMatch
about: "Baseline: the sentences with the highest tf-idf cosine to the query"
kind: summarization
