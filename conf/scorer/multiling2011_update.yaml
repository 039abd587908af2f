defaults: [joined_rouge, _self_]
about: MultiLing 2011's ROUGE, of the summaries of sets A and B joined
measures: ["1", "2", SU4]
tokens: bytes
split_sentences: false
stem: false
