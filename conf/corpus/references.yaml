defaults:
  - override /scorer@_global_.scorer: rouge

about: Reference summaries alone, as `tacbench score --references` reads them
_target_: data_readers.references.read
paths: []
language: null
columns:
  {id: null, references: null, reference_sentences: null, documents: null, units: null, group: null, split: null,
   system: null}
