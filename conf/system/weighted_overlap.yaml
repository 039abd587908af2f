_target_: tacbench.systems.WeightedOverlap
about: Overlap with related words, and more weight for the words that set a hypothesis apart
kind: entailment
