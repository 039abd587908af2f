about: How much an update summary repeats the earlier sets; needs no references
notes:
  - Repetition is measured against the earlier documents, on update sets only. It does not judge importance.
kind: summarization
_target_: tacbench.scorers.RepetitionScorer
truncate: true
