about: ROUGE-1, 2, L and SU4, stemmed, in any writing system
_target_: tacbench.scoring.rouge.scorer.RougeScorer
measures: ["1", "2", L, SU4]
headline: [rouge_2_recall, rouge_su4_recall, rouge_1_recall]
stem: true
drop_stop_words: false
tokens: unicode  # or bytes, the script's own; topics in other languages than English always get unicode
reference: pooled  # or best
alpha: 0.5
jackknife: false
truncate: true  # cut each summary to its topic's limit
max_words: null  # the script's -l and -b, which cut the references too
max_bytes: null
