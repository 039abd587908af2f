# src/tacbench/published/claims.py explains the keys, and corpora.yaml the shapes. Those of `shared` serve several claims.
substitutes:
  dirt: PPDB for DIRT
  acronyms: WordNet for the acronym list
  background: WordNet for Wikipedia

shared:
  - &two_way {system: uaic, own: [rte5, rte4, rte3], tasks: pairs, needs: [short_texts, whole_support], measure: accuracy}
  - &ablation {<<: *two_way, where: Table 5}
  - &rte5 {<<: *two_way, own: rte5}
  - &three_way {<<: *two_way, own: rte5_3way, needs: [short_texts, whole_support, three_labels], measure: accuracy_3way}
  - &by_task {system: uaic, own: rte3, measure: accuracy, where: Table 4}  # with no tasks, only its own corpus suits it
  - &search {system: uaic_light, own: rte5_search, tasks: search, needs: [short_texts, whole_support]}
  - &no_dirt {with: {dirt: false}}
  - &no_wordnet {with: {wordnet: false}}
  - &no_acronyms {with: {acronyms: false}}
  - &no_background {with: {background: false}}
  - &no_entity_rule {with: {entity_rule: false}}
  - &no_negation {with: {negation: false}}
  - &no_contradiction {with: {contradiction: false}}
  - &no_preprocessing {with: {preprocessing: false}}
  - [&qa {slice: [task, QA]}, &ir {slice: [task, IR]}, &sum {slice: [task, SUM]}, &ie {slice: [task, IE]}]

claims:  # several effects are those of RTE-5, RTE-4 and RTE-3, as in `own`
  The entity rule raises accuracy:
    {<<: *ablation, printed: "6.17, 5.2, 11.55", effect: [6.17, 5.2, 11.55], less: *no_entity_rule}
  The entity rule matters most:
    <<: *ablation
    printed: 6.17 against 4.17, 5.2 against 4.0, 11.55 against 1.50
    effect: [2.00, 1.2, 10.05]
    more: [*no_dirt, *no_wordnet, *no_acronyms, *no_background, *no_negation, *no_contradiction, *no_preprocessing]
    less: *no_entity_rule
  WordNet raises accuracy:
    {<<: *ablation, printed: "1.00, 3.0, 1.13", effect: [1.00, 3.0, 1.13], less: *no_wordnet}
  Background knowledge raises accuracy:
    {<<: *ablation, printed: "1.17, 1.7, 1.38", effect: [1.17, 1.7, 1.38], less: *no_background}
  DIRT's paraphrases raise accuracy:
    {<<: *ablation, printed: "0.17, 0.7, 0.37", effect: [0.17, 0.7, 0.37], less: *no_dirt}
  Acronyms raise accuracy:
    {<<: *ablation, printed: "0.17, 0.3, 0.75", effect: [0.17, 0.3, 0.75], less: *no_acronyms}
  The negation rule raises accuracy:
    {<<: *ablation, printed: "0.00, 3.4, 1.50", effect: [0.00, 3.4, 1.50], less: *no_negation}
  Negation matters more than any knowledge resource:
    <<: *two_way
    where: Section 5
    printed: 0.00 against 1.17, 3.4 against 3.0, 1.50 against 1.38
    effect: [-1.17, 0.4, 0.12]
    more: [*no_dirt, *no_wordnet, *no_acronyms, *no_background]
    less: *no_negation
  The contradiction rule raises two-way accuracy:
    {<<: *rte5, where: Table 6, printed: 73.5 against 71.50, effect: 2.00, less: *no_contradiction}
  The contradiction rule lowers three-way accuracy:
    {<<: *three_way, where: Table 6, printed: 69.67 against 68.33, effect: 1.34, more: *no_contradiction}
  Preprocessing raises accuracy:
    {<<: *rte5, where: Table 5, printed: 73.5 against 69.33, effect: 4.17, less: *no_preprocessing}
  Of the three labels, it is best on entailment:
    <<: *three_way
    where: Table 1
    printed: F 76.58 against 66.15
    effect: 10.43
    more: {measure: entailment_f1}
    less: [{measure: unknown_f1}, {measure: contradiction_f1}]
  Of the three labels, it is worst on contradiction:
    <<: *three_way
    where: Table 1
    printed: F 66.15 against 32.84
    effect: 33.31
    more: [{measure: entailment_f1}, {measure: unknown_f1}]
    less: {measure: contradiction_f1}
  Its "no" is more precise than its "yes":
    <<: *rte5
    where: Table 3
    printed: 81.90 against 68.60
    effect: 13.30
    more: {measure: no_entailment_precision}
    less: {measure: entailment_precision}
  Its "yes" has more recall than its "no":
    <<: *rte5
    where: Table 3
    printed: 86.67 against 60.33
    effect: 26.34
    more: {measure: entailment_recall}
    less: {measure: no_entailment_recall}
  On RTE-3, it is best on QA pairs:
    {<<: *by_task, printed: 87.00 against 69.00, effect: 18.0, more: *qa, less: [*ir, *sum, *ie]}
  On RTE-3, it is better on IR than on SUM pairs:
    {<<: *by_task, printed: 69.00 against 63.50, effect: 5.5, more: *ir, less: *sum}
  On RTE-3, it is worst on IE pairs:
    {<<: *by_task, printed: 63.50 against 57.00, effect: 6.5, more: [*qa, *ir, *sum], less: *ie}
  It does as well on test as on training data:
    <<: *three_way
    where: Tables 1 and 2
    printed: 68.33 and 69.83
    effect: -1.50
    less: {split: dev}
    expect: same
    margin: 5  # about what sampling alone moves a gap between two sets of 600 pairs
  The retrieval cut-off keeps most entailing sentences:  # the judge only picks which of WiCE's gold sets counts
    {<<: *search, needs: short_texts, where: Section 6, judge: overlap, measure: retrieval_recall, less: {constant: 50}}
  The light system's precision exceeds its recall:
    <<: *search
    where: Table 7
    printed: 51.12 against 22.88
    effect: 28.24
    more: {measure: micro_precision}
    less: {measure: micro_recall}
  It rejects fewer false hypotheses when the text is long:
    <<: *two_way
    own: []
    needs: [short_texts, whole_support, text_lengths]
    where: Abstract, section 7
    measure: no_entailment_recall
    more: {slice: [length, short]}
    less: {slice: [length, long]}
