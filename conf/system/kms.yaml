_target_: tacbench.systems.Kms
about: "CL Research's KMS at DUC 2005: sentences ranked by the topic's words and the frequency of discourse entities"
kind: summarization
switches: [frequency, antecedents, topic_words, redundancy, document_order, truncation]
variants:
  keyword_query: {query: keywords}
  no_task_words:
    task_words: [compare, describe, detail, discuss, explain, give, identify, include, list, note, provide, report]

frequency: true       # the counts of the words in discourse entities score a sentence, or break a query's ties
antecedents: true     # a pronoun, short name or definite phrase counts as its antecedent
topic_words: true     # a sentence scores 1 for each word of the title and query; false: a general summary
redundancy: true      # a sentence needs enough new noun phrases
document_order: true  # a document's sentences stand together, in their own order; false: best first
truncation: true      # the sentence that overflows is cut, if it has over ten words

query: description    # its words match antecedents too; keywords: only a sentence's own words
task_words: []        # words of a query that say what to do, and are not looked for
form: extract         # or headline, or keywords
new_phrases: 0.3      # the least share of a sentence's noun-phrase heads that must be new
cutoff: 0.0           # the least score
xpath: null           # keeps to the sentences that it selects in the tagged documents
