_target_: tacbench.entailment.weighted_overlap.WeightedOverlap
about: Overlap with related words, and more weight for the words that set a hypothesis apart
kind: entailment
switches: [weights, wordnet, prefixes]
weights: true   # a word that n of the topic's hypotheses share counts 1/n
wordnet: true   # part credit for synonyms, derived forms and neighbours
prefixes: true  # part credit for the same first five letters
stop_weight: 0.4  # of a word on the stop list
threshold: null
retrieval: null
