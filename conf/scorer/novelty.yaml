about: P/R/F1 on the hypotheses that nothing entails, and on the sentences that justify the rest
kind: entailment
_target_: tacbench.scoring.search.NoveltyScorer
justification: true
