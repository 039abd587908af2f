_target_: tacbench.systems.Uaic
about: "UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules"
notes: ["uaic: unless dirt_file names a file, PPDB's word pairs stand in for DIRT. WordNet stands in for the acronym list and Wikipedia."]
kind: entailment
switches: [dirt, wordnet, acronyms, background, entity_rule, negation, contradiction, preprocessing]
variants:
  extended:
    context: true
    wider_relations: true
    all_paraphrases: true
    partial_names: true
    implicit_words: true
    denying_verbs: true
    rival_amounts: true
    detour_penalty: 0.08
    certain_before_to: [believe, glad, claim, necessary, compulsory, free, attempt, trial, manage, begin, continue,
                        happen, force, know, first]

dirt: true
wordnet: true
acronyms: true
background: true
entity_rule: true
negation: true
contradiction: true
preprocessing: true

first_names: true
senses: 3

wordnet_fitness: 0.9
paraphrase_fitness: 0.8
gloss_fitness: 0.7
partial_name_fitness: 0.6
structure_weight: 0.4
edge_decay: 0.6
unmapped_penalty: 0.3
uncertainty_penalty: 0.25
negation_penalty: 0.2

certain_before_to: [believe, glad, claim, necessary, compulsory, free, attempt, trial]
contrary_before_to: [refuse, deny, ignore, plan, intend, proposal, able, fail, unable, forget, neglect]

context: false
coref: false
wider_relations: false
all_paraphrases: false
partial_names: false
implicit_words: false
denying_verbs: false
rival_amounts: false
detour_penalty: 0.0

dirt_file: null
verbocean_file: null
first_names_file: null

threshold: null
retrieval: null
