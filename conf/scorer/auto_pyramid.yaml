defaults:
  - /system@system: weighted_overlap
  - _self_

kind: summarization
_target_: tacbench.semantic.auto_pyramid.AutoPyramid
about: The weighted share of a pyramid's content units that an entailment system finds in a summary
found_at: ${oc.select:.system.threshold,null}  # the score at which a unit counts in full; null: the score is its credit
premise: summary  # or sentence: the best of the summary's sentences
