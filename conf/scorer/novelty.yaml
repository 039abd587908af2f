about: P/R/F1 on the hypotheses that nothing entails, and on the sentences that justify the rest
kind: entailment
_target_: tacbench.scorers.NoveltyScorer
justification: true
