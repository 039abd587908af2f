about: BERTScore, as the bert-score package gives it; in English with roberta-large, a download of 1.4 GB (needs the extra [nli])
kind: summarization
_target_: tacbench.scorers.BertScore
model: null
layer: null
idf: false
prefix_space: false
truncate: true
revision: null
precision: float32
device: auto
