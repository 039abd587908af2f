defaults:
  - /system@system: weighted_overlap
  - _self_

kind: summarization
_target_: tacbench.scorers.AutoPyramid
about: The weighted share of a pyramid's content units that an entailment system finds in a summary
# The score at which a unit counts in full; null: the score itself is the unit's credit
found_at: ${oc.select:.system.threshold,null}
premise: summary  # or sentence: the best of the summary's sentences
truncate: true    # cut a summary to its topic's limit
training: null    # a corpus on whose dev split a system such as stacked learns
