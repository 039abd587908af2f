about: Micro and macro P/R/F1 of the sentences returned for each hypothesis
kind: entailment
_target_: tacbench.scorers.SearchScorer
without_gold: skip  # or keep, in macro averages, a topic or hypothesis that nothing entails
zero_division: 0  # or 1: its precision if nothing is returned, and its recall without gold
