about: Attribution sentences and short, content-free sentences in each summary; needs no references
notes:
  - Sentence counts are means per summary. Rules, not people, labelled the sentences.
kind: summarization
_target_: tacbench.scorers.WeakSentenceScorer
truncate: true
