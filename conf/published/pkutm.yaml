about: PKUTM at TAC 2010, entailment (RTE-6) and guided summarization
citation: "Jia, Huang, Ma, Wan and Xiao. PKUTM Participation at TAC 2010 RTE and Summarization Track."
stand_ins:  # the first that is at hand
  rte6: [propsegment, sample_rte6]
  rte6_novelty: [realsumm, sample_rte6_novelty]
  tac2010: [multiling2011, sample_tac2010]

tables:
  table1:
    title: RTE-6 main task (%)
    every_cell: {experiment: pkutm_table1, corpus: rte6, percent: true}
    columns:
      Precision: {measure: micro_precision}
      Recall: {measure: micro_recall}
      Micro F1: {measure: micro_f1, derive: [f1, Precision, Recall]}
    rows:
      PKUTM1: {variant: PKUTM1, printed: ["70.14", "36.30", "47.84"]}
      PKUTM2: {variant: PKUTM2, printed: ["68.57", "36.93", "48.01"]}
      PKUTM3: {variant: PKUTM3, printed: ["68.69", "35.98", "47.22"]}
    notes: [&runs "PKUTM2 is the full system, PKUTM1 has no coreference and PKUTM3 no world knowledge."]

  table2:
    title: RTE-6 novelty task (%)
    every_cell: {experiment: pkutm_table2, corpus: rte6_novelty, percent: true}
    columns:
      Novelty F1: {measure: novelty_f1}
      Justification F1: {measure: justification_f1}
    rows:
      PKUTM1: {variant: PKUTM1, printed: ["82.91", "47.88"]}
      PKUTM2: {variant: PKUTM2, printed: ["82.76", "48.26"]}
      PKUTM3: {variant: PKUTM3, printed: ["82.55", "47.66"]}
    notes: [*runs]

  table3:
    title: RTE-6 main task, ablations (%)
    every_cell: {experiment: pkutm_table3, corpus: rte6, variant: pkutm_rte, percent: true}
    columns:
      Precision: {measure: micro_precision}
      Recall: {measure: micro_recall}
      Micro F1: {measure: micro_f1, derive: [f1, Precision, Recall]}
      Relevance: {quantity: contribution, derive: [contribution, table1 / PKUTM2 / Micro F1, Micro F1]}
    rows:
      Without coreference: {variant: no coref, printed: ["70.14", "36.30", "47.84", "0.38"]}
      Without VerbOcean: {variant: no verbocean, printed: ["69.28", "35.56", "46.99", "1.27"]}
      Without NER: {variant: no ner, printed: ["80.39", "21.69", "34.17", "13.84"]}
    notes: ["Relevance is the drop in F1 from the full system, which we call contribution."]

  table4:
    title: TAC 2010 initial summaries (set A)
    every_cell: {experiment: pkutm_table4, corpus: tac2010, slice: [set, A]}
    columns: &summary_measures
      ROUGE-2: {measure: rouge_2_recall}
      ROUGE-SU4: {measure: rouge_su4_recall}
      Pyramid: {reported: human scores}
      Linguistic quality: {reported: human scores}
      Responsiveness: {reported: human scores}
    rows:
      Model: {variant: human summaries, printed: ["0.115", "0.152", "0.785", "4.908", "4.761"]}
      PKUTM1: {variant: PKUTM1, printed: ["0.085", "0.120", "0.386", "3.283", "3.022"]}
      PKUTM2: {variant: PKUTM2, printed: ["0.085", "0.119", "0.375", "3.043", "2.978"]}
      BestSystem: {reported: other teams, printed: ["0.096", "0.130", "0.425", "3.652", "3.174"]}
    notes: &summary_notes
      - "PKUTM1 ranks with cosine similarity and PKUTM2 with the asymmetric one. Model is the human summaries,
        each scored against the others. BestSystem is the best figure in each column."

  table5:
    title: TAC 2010 update summaries (set B)
    every_cell: {experiment: pkutm_table5, corpus: tac2010, slice: [set, B]}
    stand_ins: {tac2010: [multiling2011_update, sample_tac2010]}
    columns: *summary_measures
    rows:
      Model: {variant: human summaries, printed: ["0.097", "0.134", "0.673", "4.821", "4.712"]}
      PKUTM1: {variant: PKUTM1, printed: ["0.066", "0.108", "0.247", "2.935", "2.370"]}
      PKUTM2: {variant: PKUTM2, printed: ["0.071", "0.110", "0.243", "2.848", "2.370"]}
      BestSystem: {reported: other teams, printed: ["0.080", "0.120", "0.321", "3.739", "2.717"]}
    notes: *summary_notes

errata:
  table3: "Table 3's two slips are what Table 2's justification scores give: 48.26 - 47.88 and 48.26 - 46.99."
