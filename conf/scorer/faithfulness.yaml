defaults:
  - /system@system: phrase_overlap
  - _self_

about: How far the source supports each sentence of a summary; needs no references
kind: summarization
_target_: tacbench.scorers.Faithfulness
sentences: 4
word_matching: null
found_at: ${oc.select:.system.threshold,null}
truncate: true
training: null
