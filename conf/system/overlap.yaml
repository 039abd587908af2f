_target_: tacbench.systems.Overlap
about: "Baseline: the share of the hypothesis's stemmed words that the text has"
kind: entailment
