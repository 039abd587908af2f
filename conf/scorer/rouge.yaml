about: ROUGE-1, 2, L and SU4, stemmed, in any writing system
kind: summarization
_target_: tacbench.scorers.RougeScorer
measures: ["1", "2", L, SU4]
headline: [rouge_2_recall, rouge_su4_recall, rouge_1_recall]
stem: true
exceptions: true  # when stemming, look irregular forms up first
drop_stop_words: false
stop_words: null  # a list to drop in place of the script's
tokens: unicode  # or bytes, the script's own; topics in other languages than English always get unicode
reference: pooled  # or best
alpha: 0.5
jackknife: false
truncate: true  # cut each summary to its topic's limit
max_words: null  # the script's -l and -b, which cut the references too
max_bytes: null
