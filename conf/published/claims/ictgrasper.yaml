# src/tacbench/published/claims.py explains the keys, and corpora.yaml the shapes. Those of `shared` serve several claims.
shared:
  - &any_summary
    {system: ictgrasper, own: duc2007_update, tasks: summarization, needs: length_limit, measure: rouge_2_recall}
  - &update {<<: *any_summary, needs: [length_limit, updates]}
  - &among_entrants {<<: *any_summary, needs: [length_limit, entrants]}
  - &union {with: {signatures: false}}  # UFM1, as in Tables 1 and 2

claims:
  Union filtering is the best of the three models:
    <<: *update
    where: Table 1
    printed: 0.1180 against 0.1165 and 0.1126
    effect: 0.15
    more: *union
    less: [{with: {signatures: false, model: summary}}, {with: {signatures: false, model: document}}]
  Filtering at degree 0.4 beats degree 1.0:
    <<: *update
    where: Table 1
    printed: 0.1180 against 0.1163
    effect: 0.17
    more: *union
    less: {with: {signatures: false, degree: 1.0}}
  Filtering improves update summaries:
    {<<: *update, where: Conclusion (implied), less: {with: {filtering: false}}}
  It beats the baseline:
    {<<: *any_summary, where: Table 2, printed: 0.1180 against 0.0850, effect: 3.30, more: *union, less: {system: lead}}
  It beats every entrant of its task:
    <<: *among_entrants
    where: Table 2
    printed: 0.1180 against 0.1119
    effect: 0.61
    more: *union
    less: {rows: entrants}
  Signature terms raise ROUGE-2:
    {<<: *any_summary, where: Table 3, printed: 0.1219 against 0.1180, effect: 0.39, less: *union}
  An interval's own signature terms serve it better than earlier ones:
    {<<: *update, where: The slide on signature terms (implied), less: {with: {interval: earlier}}}
  It stands higher on updates than on initial summaries:
    <<: *any_summary
    own: tac2008
    needs: [length_limit, entrants, updates]
    where: Tables 4 and 5
    printed: rank 1 against rank 3 overall
    unit: deviations
    more: {slice: [set, B]}
    less: {slice: [set, A]}
  It stands higher by Basic Elements than by ROUGE:
    <<: *among_entrants
    own: tac2008
    scorers: [null, head_modifier]
    where: Table 4
    printed: rank 1 against rank 3
    unit: deviations
    more: {measure: head_modifier_recall}
    less: {measure: rouge_2_recall}
