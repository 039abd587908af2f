defaults: [rouge, _self_]
about: ROUGE as at DUC 2005 (-n 2 -x -m -2 4 -u), jackknifed
measures: ["1", "2", SU4]
tokens: bytes
split_sentences: false
jackknife: true
