defaults:
  - override /scorer@_global_.scorer: rouge

about: Your own summarization topics, in JSON Lines, CSV, TSV, Parquet or Excel
_target_: data_readers.jsonl.read
path: null
train: null
dev: null
test: null
max_words: null
language: english
columns:
  {id: null, documents: null, references: null, reference_sentences: null, query: null, title: null,
   history: null, units: null, group: null, split: null, system: null}
