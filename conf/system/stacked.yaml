defaults:
  - pkutm_rte@pkutm_system
  - uaic@uaic_system
  - nli@nli_system
  - _self_

_target_: tacbench.systems.Stacked
about: A classifier over word, retrieval, alignment and role features, fitted on dev; system.nli=true adds an NLI model
kind: entailment
switches: [lexical, search, pkutm, uaic, roles, nli]
lexical: true
search: true
pkutm: true
uaic: true
roles: true
nli: false
nli_candidates: 3
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 20
  focused: true
