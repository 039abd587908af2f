_target_: tacbench.systems.PhraseOverlap
about: Overlap with related words, lessened for a changed order, name, number or negation
kind: entailment
