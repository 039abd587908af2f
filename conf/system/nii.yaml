_target_: tacbench.systems.Nii
about: "NII at MSE 2006: a search for the summary with the best named entities, clusters and five more features"
kind: summarization
switches: [entities, clusters, tf_idf, position, triggers, lower_case, quotes, search]
variants:  # the repairs that the paper proposes
  attribution_filter: {attribution_filter: true}
  short_filter: {short_filter: true}
  translation_penalty: {translation_penalty: 0.25}
  merged_names: {merge_names: true}
  date_order: {date_order: true}
  repaired: {attribution_filter: true, short_filter: true, translation_penalty: 0.25, merge_names: true, date_order: true}

entities: true    # the counts of the entities that the summary lacks so far
clusters: true    # the size of the sentence's cluster, with a penalty if the summary has one of it
tf_idf: true
position: true    # 1 / the sentence's number
triggers: true    # the words in triggers.toml
lower_case: true  # a penalty for a sentence without a capital
quotes: true      # a penalty for a quotation
search: true      # false: one successor, which is greedy selection

attribution_filter: false  # no sentence that only names a reporter
short_filter: false        # no short sentence without content
translation_penalty: 0.0   # for a sentence of a machine-translated document
merge_names: false         # "Estrada" and "Joseph Estrada" are one entity across documents
date_order: false          # false: in the order of choice

# Each feature is scaled to 0-1 within a topic. The paper adds them up untuned.
entity_weight: 1.0
cluster_weight: 1.0
tf_idf_weight: 1.0
position_weight: 1.0
trigger_weight: 1.0
lower_case_penalty: 1.0
quote_penalty: 1.0
cluster_penalty: 10.0
cluster_cosine: 0.3  # clusters merge while their mean cosine reaches this
successors: 5
beam: 25             # the summaries that a round of the search keeps
