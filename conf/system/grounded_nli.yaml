defaults:
  - /system@system: nli
  - _self_

_target_: tacbench.systems.Grounded
about: The sentences that `grounded` chooses, judged by an NLI model and word matching (needs the extra [nli])
kind: entailment
