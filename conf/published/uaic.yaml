about: UAIC at RTE-5, two-way, three-way and the search pilot
citation: "Iftene and Moruz. UAIC Participation at RTE5. TAC 2009."
stand_ins:  # the first that is at hand
  rte3: [sample_rte5]
  rte5: [rte3_3way, sample_rte5]
  rte5_search: [propsegment, sample_rte6]

tables:
  table1:
    title: RTE-5 three-way, test set
    every_cell: {experiment: uaic_table1, corpus: rte5}
    columns: &by_label
      In gold: {tally: relevant}
      Correct: {tally: hits}
      Offered: {tally: returned}
      Precision (%): {measure: precision, percent: true, derive: [ratio, Correct, Offered]}
      Recall (%): {measure: recall, percent: true, derive: [ratio, Correct, In gold]}
      F (%): {measure: f1, percent: true, derive: [f1_of_counts, Correct, Offered, In gold]}
    rows:
      Entailment: {label: entailment, printed: ["300", "260", "379", "68.60", "86.67", "76.58"]}
      Contradiction: {label: contradiction, printed: ["90", "22", "44", "50.00", "24.44", "32.84"]}
      Unknown: {label: unknown, printed: ["210", "128", "177", "72.32", "60.95", "66.15"]}
      Total:
        printed: ["600", "410", "600", "68.33"]
        cells: &totals
          In gold: &sum {derive: [sum, rows]}
          Correct: *sum
          Offered: *sum
          Precision (%): {measure: accuracy_3way}
    notes: [&accuracy "What the paper calls the total precision is accuracy."]

  table2:
    title: RTE-5 three-way, training set
    every_cell: {experiment: uaic_table2, corpus: rte5, split: dev}
    columns: *by_label
    rows:
      Entailment: {label: entailment, printed: ["300", "266", "382", "69.63", "88.67", "77.22"]}
      Contradiction: {label: contradiction, printed: ["90", "16", "36", "44.44", "17.78", "25.40"]}
      Unknown: {label: unknown, printed: ["210", "137", "182", "75.27", "65.24", "69.90"]}
      Total: {printed: ["600", "419", "600", "69.83"], cells: *totals}
    notes: [*accuracy]

  table3:
    title: RTE-5 two-way, test set
    every_cell: {experiment: uaic_table3, corpus: rte5}
    columns: *by_label
    rows:
      "Yes": {label: entailment, printed: ["300", "260", "379", "68.60", "86.67", "76.58"]}
      "No":
        label: no_entailment
        printed: ["300", "181", "221", "81.90", "60.33", "69.48"]
        cells:
          In gold: {derive: [sum, table1 / Contradiction / In gold, table1 / Unknown / In gold]}
          Offered: {derive: [sum, table1 / Contradiction / Offered, table1 / Unknown / Offered]}

  table4:
    title: Two-way accuracy by source task (%)
    every_cell: {experiment: uaic_table4, measure: accuracy, percent: true}
    columns:
      RTE-3: {corpus: rte3}
      RTE-4: {corpus: rte4}
      RTE-5: {corpus: rte5}
    stand_ins: &none {rte5: []}  # its stand-in is RTE-3, which has its own column
    rows:
      IR: {slice: [task, IR], printed: ["69.00", "82.00", "84.0"]}
      QA: {slice: [task, QA], printed: ["87.00", "63.00", "70.5"]}
      SUM: {slice: [task, SUM], printed: ["63.50", "78.00", "Na"]}
      IE: {slice: [task, IE], printed: ["57.00", "64.33", "66.0"]}
      Total:
        printed: ["69.13", "72.10", "73.5"]
        derive: [mean, rows]
        cells:
          RTE-4: {weights: [300, 200, 200, 300]}  # its pairs in each task
    notes: [&older "The paper's RTE-3 and RTE-4 figures are from that year's system; ours are all from the RTE-5 one."]

  table5:
    title: Two-way ablations over three years (%)
    every_cell: {experiment: uaic_table5, variant: uaic, percent: true}
    stand_ins: *none
    columns:
      RTE-3 P: {corpus: rte3, measure: accuracy, out_of: 800}
      RTE-3 C: {corpus: rte3, quantity: contribution, derive: [contribution, Full system / RTE-3 P, RTE-3 P]}
      RTE-3 WR: {corpus: rte3, quantity: relevance, derive: [relevance, Full system / RTE-3 P, RTE-3 P]}
      RTE-4 P: {corpus: rte4, measure: accuracy, out_of: 1000}
      RTE-4 C: {corpus: rte4, quantity: contribution, derive: [contribution, Full system / RTE-4 P, RTE-4 P]}
      RTE-4 WR: {corpus: rte4, quantity: relevance, derive: [relevance, Full system / RTE-4 P, RTE-4 P]}
      RTE-5 P: {corpus: rte5, measure: accuracy, out_of: 600}
      RTE-5 C: {corpus: rte5, quantity: contribution, derive: [contribution, Full system / RTE-5 P, RTE-5 P]}
      RTE-5 WR: {corpus: rte5, quantity: relevance, derive: [relevance, Full system / RTE-5 P, RTE-5 P]}
    rows:
      Full system:
        printed: ["69.13", "", "", "72.1", "", "", "73.5", "", ""]
      Without DIRT:
        variant: no dirt
        printed: ["68.76", "0.37", "0.54", "71.40", "0.7", "0.97", "73.33", "0.17", "0.23"]
      Without WordNet:
        variant: no wordnet
        printed: ["68.00", "1.13", "1.63", "69.10", "3.0", "4.16", "72.5", "1.00", "1.36"]
      Without acronyms:
        variant: no acronyms
        printed: ["68.38", "0.75", "1.08", "71.80", "0.3", "0.42", "73.33", "0.17", "0.23"]
      Without BK:
        variant: no background
        printed: ["67.75", "1.38", "2.00", "70.40", "1.7", "2.36", "72.33", "1.17", "1.59"]
      Without the NE rule:
        variant: no entity_rule
        printed: ["57.58", "11.55", "16.71", "66.90", "5.2", "7.21", "67.33", "6.17", "8.39"]
      Without negation:
        variant: no negation
        printed: ["67.63", "1.50", "2.17", "68.70", "3.4", "4.72", "73.5", "0.00", "0.00"]
      Without contradiction:
        variant: no contradiction
        printed: ["-", "-", "-", "68.10", "4.0", "5.55", "71.5", "2.00", "2.72"]
      Without preprocessing:
        variant: no preprocessing
        printed: ["-", "-", "-", "-", "-", "-", "69.33", "4.17", "5.67"]
      Total:
        derive: [sum, rows]
        printed: ["", "16.68", "24.13", "", "18.3", "25.39", "", "14.85", "20.20"]
    notes:
      - &letters "P is accuracy, C the contribution (full less ablated) and WR the weighted relevance (C as a
        share of the full system's P). BK is background knowledge and NE named entities."
      - *older

  table6:
    title: RTE-5 ablations, two-way and three-way (%)
    every_cell: {corpus: rte5, variant: uaic, percent: true}
    columns:
      2-way P: {experiment: uaic_table5, measure: accuracy, out_of: 600}
      2-way C: {experiment: uaic_table5, quantity: contribution, derive: [contribution, Full system / 2-way P, 2-way P]}
      3-way P: {experiment: uaic_table6, measure: accuracy_3way, out_of: 600}
      3-way C: {experiment: uaic_table6, quantity: contribution, derive: [contribution, Full system / 3-way P, 3-way P]}
    rows:
      Full system: {printed: ["73.5", "", "68.33", ""]}
      Without DIRT: {variant: no dirt, printed: ["73.33", "0.17", "68.00", "0.33"]}
      Without WordNet: {variant: no wordnet, printed: ["72.50", "1.00", "67.00", "1.33"]}
      Without acronyms: {variant: no acronyms, printed: ["73.33", "0.17", "68.17", "0.17"]}
      Without BK: {variant: no background, printed: ["72.33", "1.17", "66.83", "1.50"]}
      Without the NE rule: {variant: no entity_rule, printed: ["67.33", "6.17", "63.33", "5.00"]}
      Without negation: {variant: no negation, printed: ["73.50", "0.00", "66.83", "1.50"]}
      Without contradiction: {variant: no contradiction, printed: ["71.50", "2.00", "69.67", "-1.34"]}
      Without preprocessing: {variant: no preprocessing, printed: ["69.33", "4.17", "64.33", "4.00"]}
      Total: {derive: [sum, rows], printed: ["", "14.85", "", "12.49"]}
    notes: [*letters]

  table7:
    title: RTE-5 search pilot (%)
    every_cell: {experiment: uaic_search, corpus: rte5_search, percent: true}
    columns:
      Precision: {measure: precision}
      Recall: {measure: recall}
      F: {measure: f1, derive: [f1, Precision, Recall]}
    rows:
      Micro-average: {label: micro, printed: ["51.12", "22.88", "31.61"]}
      Macro-average by topic: {label: macro_topic, printed: ["53.03", "24.08", "33.12"]}
      Macro-average by hypothesis: {label: macro_hypothesis, printed: ["46.55", "26.42", "33.71"]}

errata:
  table2: "Table 2's 77.22 is the F of its precision, 69.63, and Table 1's recall, 86.67."
  table5: "The two unattainable figures in Table 5 agree with their own C and WR, so they are kept as printed."
