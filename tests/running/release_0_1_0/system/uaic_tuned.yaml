name: uaic_tuned
switches:
- dirt
- wordnet
- acronyms
- background
- entity_rule
- negation
- contradiction
- preprocessing
variants: {}
threshold:
- -0.5378666666666667
- 0.84456
retrieval: null
_target_: tacbench.entailment.uaic.Uaic
about: 'UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity
  and contradiction rules'
notes:
- 'uaic: unless dirt_file names a file, PPDB''s word pairs stand in for DIRT. WordNet
  stands in for the acronym list and Wikipedia.'
kind: entailment
dirt: true
wordnet: true
acronyms: true
background: true
entity_rule: true
negation: true
contradiction: true
preprocessing: true
first_names: false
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
dirt_file: samples/paraphrases.txt
verbocean_file: samples/verbocean.txt
first_names_file: null
