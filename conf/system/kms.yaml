_target_: tacbench.systems.Kms
about: "CL Research's KMS at DUC 2005: sentences ranked by the topic's words and the frequency of discourse entities"
kind: summarization
switches: [frequency, antecedents, topic_words, redundancy, document_order, truncation]
variants:
  keyword_query: {query: keywords}
  no_task_words:
    task_words: [compare, describe, detail, discuss, explain, give, identify, include, list, note, provide, report]

frequency: true
antecedents: true
topic_words: true
redundancy: true
document_order: true
truncation: true

query: description
task_words: []
form: extract
new_phrases: 0.3
cutoff: 0.0
xpath: null
