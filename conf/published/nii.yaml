about: NII at the 2006 Multilingual Summarization Evaluation
citation: "Evans. NII at the 2006 Multilingual Summarization Evaluation."
stand_ins:
  mse2006: [multiling2011, sample_tac2010]

tables:
  figures:
    title: ROUGE-2 and ROUGE-SU4 of each system, with intervals (Figures 2 to 5)
    every_cell: {experiment: nii_figures, corpus: mse2006}
    columns: {}
    rows: {}
    notes: ["The paper gives plots and no numbers, so only their form is reproduced, on the experiment's page."]

  table1:
    title: Attribution sentences and short, content-free sentences in each set
    every_cell: {experiment: nii_table1, corpus: mse2006, reported: the author's labels of his own summaries}
    columns:
      Attribution: {}
      Short: {}
    rows:
      "44004": {printed: ["3", "0"]}
      "44005": {printed: ["1", "0"]}
      "44006": {printed: ["0", "1"]}
      "44008": {printed: ["1", "1"]}
      "44009": {printed: ["2", "1"]}
      "44011": {printed: ["2", "2"]}
      "44013": {printed: ["0", "1"]}
      "44014": {printed: ["3", "0"]}
      "44015": {printed: ["2", "0"]}
      "44016": {printed: ["1", "0"]}
      "44017": {printed: ["1", "0"]}
      "44020": {printed: ["2", "0"]}
      "44021": {printed: ["1", "1"]}
      "44022": {printed: ["0", "0"]}
      "44023": {printed: ["1", "0"]}
      "44024": {printed: ["1", "0"]}

  totals:
    title: Attribution sentences in all (from the text)
    columns:
      Sentences: {derive: [sum, table1 / rows / Attribution]}
      Sets: {derive: [nonzero, table1 / rows / Attribution]}
      In each set: {derive: [ratio, Sentences, Sets]}
    rows:
      Attribution: {printed: ["21", "13", "1.6"]}

errata:
  table1: "Table 1 lists set 44022 with no such sentence, though its caption leaves those sets out."
