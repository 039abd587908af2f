# src/tacbench/published/claims.py explains the keys, and corpora.yaml the shapes. Those of `shared` serve several claims.
shared:
  - &summaries
    {system: kms, own: duc2005, tasks: summarization, needs: length_limit, measure: rouge_1_recall, slice: [set, A]}
  - &among_entrants {<<: *summaries, needs: [length_limit, entrants], where: Section 5}

claims:
  The redundancy check and the ordering raise ROUGE-1:
    <<: *summaries
    own: duc2004
    where: Abstract, section 4
    printed: 0.34026 against 0.30057
    effect: 3.97
    less: {with: {redundancy: false, document_order: false}}
  General and specific topics score alike:
    <<: *summaries
    needs: [length_limit, granularity]
    where: Table 2
    printed: 0.35685 and 0.34183
    effect: 1.50
    more: {slice: [granularity, general]}
    less: {slice: [granularity, specific]}
    expect: same
    margin: 3  # the paper calls a gap of 3.19 real, and this one of 1.50 none
  It is in the middle of the field:
    {<<: *among_entrants, printed: rank 16 of 32, unit: deviations, less: {constant: 0}, expect: same, margin: 1}
  It is not far behind the best entrant:
    <<: *among_entrants
    printed: 0.34849 against 0.38036
    effect: -3.19
    less: {rows: entrants}
    expect: near
    margin: 5  # the paper counts its own 3.19 as small
  Its precision almost equals its recall:
    <<: *summaries
    where: Section 5
    more: {measure: rouge_1_precision}
    less: {measure: rouge_1_recall}
    expect: same
    margin: 1
  It stands alike by ROUGE-1 and by ROUGE-2:
    <<: *among_entrants
    printed: ranks 13 to 16 of 32
    unit: deviations
    less: {measure: rouge_2_recall}
    expect: same
    margin: 0.5  # twice what three places in the middle of 32 are worth
  The redundancy check makes summaries less repetitive:
    <<: *summaries
    where: Table 3
    printed: 4.36 of 5, by people
    scorers: redundancy
    measure: distinct_bigrams
    less: {with: {redundancy: false}}
  Its pyramid and ROUGE-1 scores are unrelated across topics:
    where: Section 5
    untestable: People would have to match our summaries to pyramids.
  Counting the words of antecedents raises ROUGE-1:
    {<<: *summaries, where: Section 4 (implied), less: {with: {antecedents: false}}}
  Raising the cut-off by one removes over a third of the sentences:
    <<: *summaries
    own: []
    corpus: {max_words: 100000}  # no limit, as in the paper's private study
    where: Section 6
    printed: 215 of 587
    effect: 3.30
    scorers: length
    measure: sentences
    more: {constant: 66.67}
    less: {with: {cutoff: 2, redundancy: false}, share_of: {with: {cutoff: 1, redundancy: false}}}
