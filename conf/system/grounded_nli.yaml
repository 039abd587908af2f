defaults:
  - /system@system: nli
  - _self_

_target_: tacbench.systems.Grounded
about: The sentences that `grounded` chooses, judged by an NLI model and word matching (needs the extra [nli])
kind: entailment
sentences: 4
dialogue_words: 150
word_matching: null
threshold: null
retrieval: null
