name: pkutm_rte_tuned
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
variants: {}
threshold: 0.7083333333333333
retrieval: null
_target_: tacbench.entailment.pkutm.Pkutm
about: 'PKUTM at RTE-6: the share of the hypothesis''s merged nodes that match, with
  a veto on names and numbers'
kind: entailment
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
verbocean_file: samples/verbocean.txt
