_target_: tacbench.entailment.uaic.Uaic
about: "UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules"
kind: entailment
switches: [dirt, wordnet, acronyms, background, entity_rule, negation, contradiction, preprocessing]
dirt: true
wordnet: true
acronyms: true
background: true
entity_rule: true
negation: true
contradiction: true
preprocessing: true
coref: false
senses: 3
wordnet_fitness: 0.9
paraphrase_fitness: 0.8
first_name_fitness: 0.7
structure_weight: 0.4
edge_decay: 0.6
unmapped_penalty: 0.2
uncertainty_penalty: 0.2
negation_penalty: 0.2
first_names: true
certain_before_to: [believe, glad, claim, necessary, compulsory, free, attempt, trial, manage, begin, continue, happen, force, know, first]
contrary_before_to: [refuse, deny, ignore, plan, intend, proposal, able, fail, unable, forget, neglect]
dirt_file: null
verbocean_file: null
first_names_file: null
threshold: null
retrieval: null
