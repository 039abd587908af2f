defaults:
  - /system@system: weighted_overlap
  - _self_

kind: summarization
_target_: tacbench.scorers.AutoPyramid
about: The weighted share of a pyramid's content units that an entailment system finds in a summary
found_at: ${oc.select:.system.threshold,null}
premise: null
truncate: true
training: null
word_matching: null
