defaults:
  - /system@system: nli
  - _self_

about: Faithfulness by an NLI model and word matching (needs the extra [nli])
kind: summarization
_target_: tacbench.scorers.Faithfulness
sentences: 4
word_matching: null
found_at: ${oc.select:.system.threshold,null}
truncate: true
training: null
