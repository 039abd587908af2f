about: Accuracy and P/R/F1 over entailment, contradiction and unknown, with two-way accuracy
kind: entailment
_target_: tacbench.scorers.LabelScorer
ways: 3
balanced: false
