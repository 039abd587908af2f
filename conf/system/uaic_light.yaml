defaults:
  - uaic
  - _self_
about: "UAIC's light system for search: no paraphrase or contradiction rules, behind its BM25 cut-off"
switches: [wordnet, acronyms, background, entity_rule, negation, preprocessing]
variants:
  extended: {context: false}
  in_context: {context: true}
dirt: false
contradiction: false
retrieval:
  _target_: tacbench.systems.ScoreGap
  gap: 3.0
  least: 10
  most: 20
