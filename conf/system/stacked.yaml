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
pkutm_system:  # its variant `extended`
  {lead_value: 1.0, short_mentions: false, document_date: true, vetoing: merged, negation_veto: false}
uaic_system:  # likewise
  context: true
  wider_relations: true
  all_paraphrases: true
  partial_names: true
  implicit_words: true
  denying_verbs: true
  rival_amounts: true
  detour_penalty: 0.08
  certain_before_to: ${.variants.extended.certain_before_to}
threshold: null
retrieval:
  _target_: tacbench.systems.TopK
  k: 20
  focused: true
