about: Accuracy and P/R/F1 over entailment, contradiction and unknown, with two-way accuracy
kind: entailment
_target_: tacbench.scoring.labels.LabelScorer
ways: 3
