_target_: tacbench.systems.WeightedOverlap
about: Overlap with related words, and more weight for the words that set a hypothesis apart
kind: entailment
switches: [weights, wordnet, spelling]
weights: true
wordnet: true
spelling: true
stop_weight: 0.4
name_weight: 2.0
elsewhere_credit: 0.6
threshold: null
retrieval: null
