"""Lexical resources: WordNet, verb relations, paraphrases, acronyms and background facts."""
