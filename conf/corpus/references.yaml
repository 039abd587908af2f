defaults:
  - override /scorer@_global_.scorer: rouge

about: Reference summaries alone, as `tacbench score --references` reads them
_target_: tacbench.experiment.outside.reference_corpus
paths: []
