_target_: tacbench.systems.Nii
about: "NII at MSE 2006: a search for the summary with the best named entities, clusters and five more features"
kind: summarization
switches: [entities, clusters, tf_idf, position, triggers, lower_case, quotes, search]
variants:
  scaled: {scaling: true, lower_case_penalty: 1.0, quote_penalty: 1.0, beam: 25}
  attribution_filter: {attribution_filter: true}
  short_filter: {short_filter: true}
  translation_penalty: {translation_penalty: 0.05}
  merged_names: {merge_names: true}
  date_order: {date_order: true}
  repaired: {attribution_filter: true, short_filter: true, translation_penalty: 0.05, merge_names: true, date_order: true}

entities: true
clusters: true
tf_idf: true
position: true
triggers: true
lower_case: true
quotes: true
search: true

scaling: false
attribution_filter: false
short_filter: false
translation_penalty: 0.0
merge_names: false
date_order: false

entity_weight: 1.0
cluster_weight: 1.0
tf_idf_weight: 1.0
position_weight: 1.0
trigger_weight: 1.0
lower_case_penalty: -1.0
quote_penalty: -1.0
cluster_penalty: 10.0
cluster_cosine: 0.3
successors: 5
beam: 300
