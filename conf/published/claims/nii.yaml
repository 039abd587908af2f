# src/tacbench/published/claims.py explains the keys, and corpora.yaml the shapes. Those of `shared` serve several claims.
shared:
  - &summaries
    {system: nii, own: mse2006, tasks: summarization, needs: length_limit, measure: rouge_2_recall, slice: [set, A]}
  - &weak {<<: *summaries, scorers: weak_sentences, unit: sentences, where: "Table 1, section 3.1"}

claims:
  It scores below the average entrant:
    {<<: *summaries, needs: [length_limit, entrants], where: Figures 2 to 5, printed: in the bottom group,
     unit: deviations, more: {constant: 0}}
  Clustering makes summaries less repetitive:
    {<<: *summaries, where: Section 3.1, scorers: redundancy, measure: distinct_bigrams, less: {with: {cluster_penalty: 0}}}
  The entity feature brings in attribution sentences:
    {<<: *weak, printed: 21 in 24 summaries, measure: attribution_sentences, less: {with: {entities: false}}}
  The search pads summaries with empty sentences:
    {<<: *weak, printed: 7 in 24 summaries, measure: content_free_sentences, less: {with: {search: false}}}
  Filtering short sentences would raise ROUGE-2:
    {<<: *summaries, where: Section 3.1, more: {with: {short_filter: true}}}
  Merging the forms of a name would raise ROUGE-2:
    {<<: *summaries, where: Section 4, more: {with: {merge_names: true}}}
  Weights tuned by ROUGE would raise ROUGE-2:
    <<: *summaries
    where: Section 2.3
    more:
      grid:  # each feature as it is, or at about the size that tf-idf has on SQuALITY's dev set
        entity_weight: [1.0, 3.0]
        cluster_weight: [1.0, 100.0]
        position_weight: [1.0, 600.0]
        trigger_weight: [1.0, 300.0]
  Translated sentences read worse than English ones:
    where: Section 3.1
    untestable: No open corpus mixes translations with English, and people would have to read them.
