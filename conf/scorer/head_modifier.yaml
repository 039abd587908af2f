about: Basic Elements as head-modifier pairs from spaCy's parse; not the official BE
notes:
  - Head-modifier scores come from spaCy's parse and cannot be compared with NIST's BE scores.
kind: summarization
_target_: tacbench.scorers.HeadModifierScorer
truncate: true
