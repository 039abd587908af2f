defaults:
  - /system@system: phrase_overlap
  - _self_

about: Faithfulness by word matching alone, which needs no model but misses most distortions
kind: summarization
_target_: tacbench.scorers.WordFaithfulness
sentences: 4
word_matching: null
found_at: ${oc.select:.system.threshold,null}
truncate: true
training: null
weakest: null
