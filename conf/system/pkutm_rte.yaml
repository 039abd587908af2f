_target_: tacbench.systems.PkutmRte
about: "PKUTM at RTE-6: the share of the hypothesis's merged nodes that match, with a veto on names and numbers"
kind: entailment
switches: [normalise, coref, lead_names, document_date, ner, quantities, phrases, edit_distance, wordnet, verbocean,
           world_knowledge, negation, entity_veto, number_veto]
variants:  # ours, chosen on dev
  no_veto: {entity_veto: false, number_veto: false}
  graded: {indirect_value: 0.7, lead_value: 0.75, verb_hypernyms: text, negation_scope: clause}
  graded_no_veto: {indirect_value: 0.7, lead_value: 0.75, verb_hypernyms: text, negation_scope: clause,
                   entity_veto: false, number_veto: false}

normalise: true        # contractions, stray quotes and brackets
coref: true            # a pronoun, short name or definite phrase also stands for its antecedent
lead_names: true       # names in the headline and the first two passages are known throughout
document_date: true    # so is the document's date, which also fixes "Thursday" and "last year"
ner: true              # names are single nodes, matched by their parts, titles and abbreviations
quantities: true       # numbers and dates are single nodes, matched as intervals with units
phrases: true          # WordNet's two-word entries are single nodes
edit_distance: true
wordnet: true
verbocean: true
world_knowledge: true  # the word pairs in pkutm.toml
negation: true         # a match needs the same polarity; an antonym needs the other
entity_veto: true      # an unmatched name means no entailment
number_veto: true      # so does an unmatched number or date

senses: 3                   # WordNet's commonest senses of a word; null: all
indirect_value: 1.0         # of a match through WordNet or VerbOcean
lead_value: 1.0             # of a name that only the headline or the lead has
verb_hypernyms: hypothesis  # whose hypernyms may match: as printed, or `text`, the sound direction
negation_scope: ancestors   # as printed, or `clause`
verbocean_relations: [similar, stronger-than, can-result-in, happens-before]
verbocean_file: null        # null: VerbOcean itself

threshold: null
retrieval: null
