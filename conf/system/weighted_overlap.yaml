_target_: tacbench.systems.WeightedOverlap
about: Overlap with related words, and more weight for the words that set a hypothesis apart
kind: entailment
switches: [weights, wordnet, spelling]
weights: true   # a word that n of the topic's hypotheses share counts 1/n
wordnet: true   # part credit for synonyms, derived forms and neighbours
spelling: true  # part credit for the same first five letters, or a close spelling
stop_weight: 0.4       # of a word on the stop list
name_weight: 2.0       # of a capitalised word or a number
elsewhere_credit: 0.6  # for a word outside the sentence that covers the hypothesis best
threshold: null
retrieval: null
