_target_: tacbench.systems.PhraseOverlap
about: Overlap with related words, lessened for a changed order, name, number or negation
kind: entailment
order: 0.5
details: 0.8
negation: 0.5
threshold: null
retrieval: null
