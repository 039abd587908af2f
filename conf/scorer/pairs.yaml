about: Accuracy and P/R/F1 over two labels, and average precision for ranked runs
kind: entailment
_target_: tacbench.scorers.LabelScorer
ways: 2
balanced: false
