defaults:
  - /system@system: phrase_overlap
  - _self_

_target_: tacbench.systems.Grounded
about: Chooses the sentences of a long text that bear on the hypothesis, and judges by those
kind: entailment
