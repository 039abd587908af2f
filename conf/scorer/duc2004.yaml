defaults: [rouge, _self_]
about: ROUGE as at DUC 2004 (-n 4 -w 1.2 -m -b 665)
measures: ["1", "2", "3", "4", L, W]
headline: [rouge_1_recall, rouge_2_recall, rouge_l_recall]
tokens: bytes
split_sentences: false
max_bytes: 665
