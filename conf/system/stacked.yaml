defaults:
  - pkutm_rte@pkutm_system
  - uaic@uaic_system
  - nli@nli_system
  - _self_

_target_: tacbench.systems.Stacked
about: A classifier over word, retrieval, alignment and role features, fitted on dev; system.nli=true adds an NLI model
kind: entailment
notes: ["With nli=true, stacked uses a model whose training data (ANLI) may hold RTE-5 texts."]
switches: [lexical, search, pkutm, uaic, roles, nli]
lexical: true  # coverage, order and closeness of the words
search: true   # BM25 standing, and the passages around
pkutm: true    # the score, vetoes and misses of pkutm_system
uaic: true     # the same of uaic_system
roles: true    # whether the nodes that uaic_system maps keep their roles
nli: false     # the beliefs of nli_system; needs the extra [nli]
nli_candidates: 3  # of each hypothesis, by focused BM25
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 20
  focused: true
