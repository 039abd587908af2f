defaults: [rouge, _self_]
about: Stemmed ROUGE for SQuALITY, at its topics' limit of 250 words
