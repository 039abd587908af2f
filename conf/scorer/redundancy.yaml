about: How little a summary repeats itself; needs no references
kind: summarization
_target_: tacbench.scorers.RedundancyScorer
truncate: true
