_target_: tacbench.systems.PkutmRte
about: "PKUTM at RTE-6: the share of the hypothesis's merged nodes that match, with a veto on names and numbers"
kind: entailment
switches: [normalise, coref, lead_names, ner, quantities, phrases, edit_distance, wordnet, class_rules, suffixes,
           verbocean, world_knowledge, negation, entity_veto, number_veto]
variants:
  no_veto: {entity_veto: false, number_veto: false}
  graded: {indirect_value: 0.7, verb_hypernyms: text, negation_scope: clause}
  graded_no_veto: {indirect_value: 0.7, verb_hypernyms: text, negation_scope: clause, entity_veto: false,
                   number_veto: false}
  shortlist: {indirect_value: 0.7, verb_hypernyms: text, negation_scope: clause, entity_veto: false,
              number_veto: false, lead_value: 0.5, retrieval: {_target_: tacbench.systems.TopK, k: 3}}
  extended: {lead_value: 1.0, short_mentions: false, document_date: true, vetoing: merged, negation_veto: false}

normalise: true
coref: true
lead_names: true
short_mentions: true
document_date: false
ner: true
quantities: true
phrases: true
edit_distance: true
wordnet: true
class_rules: true
suffixes: true
verbocean: true
world_knowledge: true
negation: true
negation_veto: true
entity_veto: true
number_veto: true

vetoing: entities
senses: 3
indirect_value: 1.0
lead_value: 0.0
verb_hypernyms: hypothesis
negation_scope: ancestors
verbocean_relations: [similar, stronger-than, can-result-in, happens-before]
verbocean_file: null

threshold: null
retrieval: null
