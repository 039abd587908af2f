defaults:
  - override /scorer@_global_.scorer: rouge

about: Reference summaries alone, as `tacbench score --references` reads them
_target_: data_readers.references.read
paths: []
