about: Accuracy and P/R/F1 over two labels, and average precision for ranked runs
kind: entailment
_target_: tacbench.scoring.labels.LabelScorer
ways: 2
