# src/tacbench/published/claims.py explains the keys, and corpora.yaml the shapes. Those of `shared` serve several claims.
substitutes:
  coref: our resolver for LingPipe's
  ner: spaCy for LingPipe
  world_knowledge: our list for the paper's

shared:
  - &entailment
    system: pkutm_rte
    own: rte6
    tasks: [search, pairs]
    needs: short_texts
    measure: [micro_f1, entailment_f1]
    pairs_tuned_for: entailment_f1
  - &precision {<<: *entailment, measure: [micro_precision, entailment_precision], retune: false}
  - &recall {<<: *entailment, measure: [micro_recall, entailment_recall], retune: false}
  - &vetoes {needs: [short_texts, whole_support]}  # a name or a number must be found, or the whole system is judged
  - &in_documents {tasks: search}  # a pair has no document around its text
  - &novelty {system: pkutm_rte, own: rte6_novelty, tasks: novelty, needs: short_texts, measure: novelty_f1, where: Table 2}
  - &justification {<<: *novelty, needs: [short_texts, justified], measure: justification_f1}
  - &initial
    {system: pkutm_summ, own: tac2010, tasks: summarization, needs: length_limit, measure: rouge_2_recall, slice: [set, A]}
  - &update {<<: *initial, needs: [length_limit, updates], slice: [set, B]}
  - &no_coref {with: {coref: false}}
  - &no_ner {with: {ner: false}}
  - &no_verbocean {with: {verbocean: false}}
  - &no_knowledge {with: {world_knowledge: false}}
  - &asymmetric {with: {similarity: asymmetric}}

claims:
  Coreference raises F1:
    {<<: [*in_documents, *entailment], where: Tables 1 and 3, printed: 48.01 against 47.84, effect: 0.17, less: *no_coref}
  Coreference lowers precision:
    {<<: [*in_documents, *precision], where: Table 1, printed: 70.14 against 68.57, effect: 1.57, more: *no_coref}
  Coreference raises recall:
    {<<: [*in_documents, *recall], where: Table 1, printed: 36.93 against 36.30, effect: 0.63, less: *no_coref}
  World knowledge raises F1:
    {<<: *entailment, where: Table 1, printed: 48.01 against 47.22, effect: 0.79, less: *no_knowledge}
  VerbOcean raises F1:
    {<<: *entailment, where: Table 3, printed: 48.01 against 46.99, effect: 1.02, less: *no_verbocean}
  Named entities raise F1:
    {<<: [*vetoes, *entailment], where: Table 3, printed: 48.01 against 34.17, effect: 13.84, less: *no_ner}
  Named entities matter most of the three ablations:
    <<: [*vetoes, *in_documents, *entailment]
    where: Table 3, section 1.6
    printed: 46.99 without VerbOcean against 34.17
    effect: 12.82
    more: [*no_coref, *no_verbocean]
    less: *no_ner
  Without named entities, precision rises:
    {<<: [*vetoes, *precision], where: Table 3, printed: 80.39 against 68.57, effect: 11.82, more: *no_ner}
  Without named entities, recall falls:
    {<<: [*vetoes, *recall], where: Table 3, printed: 36.93 against 21.69, effect: 15.24, less: *no_ner}
  Coreference lowers novelty F1:
    {<<: *novelty, printed: 82.91 against 82.76, effect: 0.15, more: *no_coref}
  Coreference raises justification F1:
    {<<: *justification, printed: 48.26 against 47.88, effect: 0.38, less: *no_coref}
  World knowledge raises novelty F1:
    {<<: *novelty, printed: 82.76 against 82.55, effect: 0.21, less: *no_knowledge}
  World knowledge raises justification F1:
    {<<: *justification, printed: 48.26 against 47.66, effect: 0.60, less: *no_knowledge}
  The system beats plain word overlap:
    {<<: [*vetoes, *entailment], where: Section 1.3 (implied), less: {system: overlap}}
  Its precision exceeds its recall:
    <<: [*vetoes, *entailment]
    tasks: search  # their balance follows the share of pairs that entail, which is small in a search
    where: Section 1.5
    printed: 68.57 against 36.93
    effect: 31.64
    more: {measure: micro_precision}
    less: {measure: micro_recall}
  Merging a phrase into one node raises F1:
    {<<: *entailment, where: Section 1.3, less: {with: {phrases: false}}}
  Merging a quantity into one node raises F1:
    {<<: [*vetoes, *entailment], where: Section 1.3, less: {with: {quantities: false}}}
  A rule for each pair of word classes raises precision:
    {<<: *precision, where: Section 1.3.2, less: {with: {class_rules: false}}}
  Stripping suffixes raises recall:
    {<<: *recall, where: Section 1.3.2, less: {with: {suffixes: false}}}

  The two similarities tie on initial summaries:
    <<: *initial
    where: Table 4
    printed: 0.085 and 0.085
    effect: 0
    less: *asymmetric
    expect: same
    margin: 0.5  # the gap that sets them apart in Table 5
  Asymmetric similarity has the higher ROUGE on updates:
    {<<: *update, where: Table 5, printed: 0.071 against 0.066, effect: 0.5, more: *asymmetric}
  People find cosine's summaries slightly better:
    where: Table 4, section 2.4
    printed: 3.022 against 2.978
    untestable: People would have to judge our summaries.
  Human summaries beat every system:
    <<: *initial
    where: Table 4, section 2.4
    printed: 0.115 against 0.096
    effect: 1.9
    more: {rows: humans}
    less: [*asymmetric, {rows: systems}]
  ROUGE-2 correlates with people's scores of systems:
    <<: *initial
    needs: [entrants, grades]
    where: Section 2.4
    unit: correlation
    more: {rows: entrants, correlated_with: [responsiveness, grade, relevance, pyramid]}
    less: {constant: 0}
  The diversity penalty raises ROUGE-2:
    {<<: *initial, where: Section 2.2.2 (implied), less: {with: {diversity: false}}}
  The entity prior raises ROUGE-2:
    {<<: *initial, where: Formula 2 (implied), less: {with: {entity_prior: false}}}
  Penalising the earlier summary improves updates:
    {<<: *update, where: Formula 6 (implied), less: {with: {update: false}}}
