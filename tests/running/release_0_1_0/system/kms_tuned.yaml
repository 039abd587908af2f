name: kms_tuned
switches:
- frequency
- antecedents
- topic_words
- redundancy
- document_order
- truncation
variants: {}
threshold: null
retrieval: null
_target_: tacbench.summarization.kms.system.Kms
about: 'CL Research''s KMS at DUC 2005: sentences ranked by the topic''s words and
  the frequency of discourse entities'
kind: summarization
frequency: true
antecedents: true
topic_words: true
redundancy: true
document_order: true
truncation: true
query: description
task_words: []
form: extract
new_phrases: 0.5
cutoff: 0.0
xpath: null
