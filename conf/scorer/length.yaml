about: Words, sentences, compression, and the share of n-grams that the source lacks; needs no references
kind: summarization
_target_: tacbench.scorers.LengthScorer
truncate: false
