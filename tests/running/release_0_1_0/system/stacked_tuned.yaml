name: stacked_tuned
switches:
- lexical
- search
- pkutm
- uaic
- roles
- nli
variants: {}
threshold:
- -0.4163434468767738
- -0.39833261298440126
retrieval:
  _target_: tacbench.entailment.retrieval.TopK
  k: 20
  focused: true
pkutm_system:
  _target_: tacbench.entailment.pkutm.Pkutm
  about: 'PKUTM at RTE-6: the share of the hypothesis''s merged nodes that match,
    with a veto on names and numbers'
  kind: entailment
  switches:
  - normalise
  - coref
  - lead_names
  - document_date
  - ner
  - quantities
  - phrases
  - edit_distance
  - wordnet
  - verbocean
  - world_knowledge
  - negation
  - entity_veto
  - number_veto
  variants:
    no_veto:
      entity_veto: false
      number_veto: false
    graded:
      indirect_value: 0.7
      lead_value: 0.75
      verb_hypernyms: text
      negation_scope: clause
    graded_no_veto:
      indirect_value: 0.7
      lead_value: 0.75
      verb_hypernyms: text
      negation_scope: clause
      entity_veto: false
      number_veto: false
  normalise: true
  coref: true
  lead_names: true
  document_date: true
  ner: true
  quantities: true
  phrases: true
  edit_distance: true
  wordnet: true
  verbocean: true
  world_knowledge: true
  negation: true
  entity_veto: true
  number_veto: true
  senses: 3
  indirect_value: 1.0
  lead_value: 1.0
  verb_hypernyms: hypothesis
  negation_scope: ancestors
  verbocean_relations:
  - similar
  - stronger-than
  - can-result-in
  - happens-before
  verbocean_file: null
  threshold: null
  retrieval: null
uaic_system:
  _target_: tacbench.entailment.uaic.Uaic
  about: 'UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity
    and contradiction rules'
  notes:
  - 'uaic: unless dirt_file names a file, PPDB''s word pairs stand in for DIRT. WordNet
    stands in for the acronym list and Wikipedia.'
  kind: entailment
  switches:
  - dirt
  - wordnet
  - acronyms
  - background
  - entity_rule
  - negation
  - contradiction
  - preprocessing
  dirt: true
  wordnet: true
  acronyms: true
  background: true
  entity_rule: true
  negation: true
  contradiction: true
  preprocessing: true
  first_names: true
  context: true
  coref: false
  senses: 3
  wordnet_fitness: 0.9
  paraphrase_fitness: 0.8
  gloss_fitness: 0.7
  partial_name_fitness: 0.6
  structure_weight: 0.4
  edge_decay: 0.6
  unmapped_penalty: 0.3
  detour_penalty: 0.08
  uncertainty_penalty: 0.25
  negation_penalty: 0.2
  certain_before_to:
  - believe
  - glad
  - claim
  - necessary
  - compulsory
  - free
  - attempt
  - trial
  - manage
  - begin
  - continue
  - happen
  - force
  - know
  - first
  contrary_before_to:
  - refuse
  - deny
  - ignore
  - plan
  - intend
  - proposal
  - able
  - fail
  - unable
  - forget
  - neglect
  dirt_file: null
  verbocean_file: null
  first_names_file: null
  threshold: null
  retrieval: null
nli_system:
  _target_: tacbench.entailment.nli.Nli
  about: A pretrained NLI model from Hugging Face, zero-shot (needs the extra [nli])
  kind: entailment
  notes:
  - The default NLI model's training data (ANLI) may hold RTE-5 texts.
  switches:
  - context
  model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
  context: true
  precision: auto
  device: cpu
  threshold: null
  retrieval:
    _target_: tacbench.entailment.retrieval.TopK
    k: 3
    focused: true
_target_: tacbench.entailment.stacked.Stacked
about: A classifier over word, retrieval, alignment and role features, fitted on dev;
  system.nli=true adds an NLI model
kind: entailment
notes:
- With nli=true, stacked uses a model whose training data (ANLI) may hold RTE-5 texts.
lexical: true
search: true
pkutm: false
uaic: false
roles: false
nli: false
nli_candidates: 3
