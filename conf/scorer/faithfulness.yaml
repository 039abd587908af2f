defaults:
  - /system@system: nli
  - _self_

about: How far the source supports each sentence of a summary, by an NLI model (needs the extra [nli])
kind: summarization
_target_: tacbench.scorers.Faithfulness
sentences: 4
word_matching: null
found_at: ${oc.select:.system.threshold,null}
truncate: true
training: null
weakest: null
