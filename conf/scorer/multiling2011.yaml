defaults: [rouge, _self_]
about: ROUGE as at MultiLing 2011 (-n 2 -x -2 4 -u), unstemmed
measures: ["1", "2", SU4]
tokens: bytes
split_sentences: false
stem: false
