_target_: tacbench.systems.Uaic
about: "UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules"
notes: ["uaic: unless dirt_file names a file, PPDB's word pairs stand in for DIRT. WordNet stands in for the acronym list and Wikipedia."]
kind: entailment
switches: [dirt, wordnet, acronyms, background, entity_rule, negation, contradiction, preprocessing]

dirt: true           # paraphrase rules, with the antonym check
wordnet: true        # its relations and its glosses
acronyms: true
background: true     # other names, places, demonyms and kinds of a name
entity_rule: true    # an unmapped name, number or date means unknown
negation: true       # penalties for negation, modals and infinitives
contradiction: true  # negation, a contrary verb, an antonym or another number means contradiction
preprocessing: true  # web debris, missed verbs, jobs, languages and nationalities, misspelt names

first_names: true  # a list of them, for the entity rule's exception
context: true      # a passage takes over antecedents, lead names and the date from the rest of its document
coref: false       # also resolve references within a passage, which the paper does not
senses: 3          # WordNet's commonest senses of a word; null: all

# The paper gives no values. These were chosen on the dev sets of RTE-1, 2 and 3.
wordnet_fitness: 0.9
paraphrase_fitness: 0.8    # of a rule that has no similarity of its own
gloss_fitness: 0.7
partial_name_fitness: 0.6  # of a name without its first name, or without a common word
structure_weight: 0.4      # the part of a node's fitness that depends on its parent and its edge
edge_decay: 0.6            # for each edge by which the text parts the two further
unmapped_penalty: 0.3
detour_penalty: 0.08       # for other words on the way between the mapped names
uncertainty_penalty: 0.25
negation_penalty: 0.2

# Words before "to", with their synonyms. After any other, the infinitive is uncertain.
certain_before_to: [believe, glad, claim, necessary, compulsory, free, attempt, trial, manage, begin, continue, happen,
                    force, know, first]
contrary_before_to: [refuse, deny, ignore, plan, intend, proposal, able, fail, unable, forget, neglect]

dirt_file: null         # null: PPDB
verbocean_file: null    # null: VerbOcean itself
first_names_file: null  # null: Kantrowitz and Ross's lists

threshold: null
retrieval: null
