about: ROUGE-1, 2, L and SU4, stemmed, in any writing system
kind: summarization
_target_: tacbench.scorers.RougeScorer
measures: ["1", "2", L, SU4]
headline: null
truncate: true
stem: true
exceptions: true
drop_stop_words: false
stop_words: null
tokens: unicode
split_sentences: true
reference: pooled
alpha: 0.5
jackknife: false
max_words: null
max_bytes: null
