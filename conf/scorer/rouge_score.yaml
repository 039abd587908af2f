about: The numbers of the rouge-score package, for figures that compare with recent papers
kind: summarization
_target_: tacbench.scorers.RougeScorePackage
measures: [rouge1, rouge2, rougeL, rougeLsum]
headline: [rouge2_f1, rouge1_f1, rougeLsum_f1]
stem: true
truncate: false
split_sentences: false
