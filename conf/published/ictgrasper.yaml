about: ICTGrasper at TAC 2008, update summarization
citation: "Zhang. ICTCAS's ICTGrasper at TAC 2008: Summarizing Dynamic Information with Signature Terms Based
  Content Filtering. Slides."
stand_ins:
  duc2007_update: [multiling2011_update, sample_tac2010]
  tac2008: [multiling2011, sample_tac2010]

tables:
  table1:
    title: Content filtering models, DUC 2007 update task
    every_cell: {experiment: ictgrasper_table1, corpus: duc2007_update}
    columns:
      DFM1 R-2: {variant: DFM1, measure: rouge_2_recall}
      DFM1 R-SU4: {variant: DFM1, measure: rouge_su4_recall}
      DFM2 R-2: {variant: DFM2, measure: rouge_2_recall}
      DFM2 R-SU4: {variant: DFM2, measure: rouge_su4_recall}
      SFM1 R-2: {variant: SFM1, measure: rouge_2_recall}
      SFM1 R-SU4: {variant: SFM1, measure: rouge_su4_recall}
      SFM2 R-2: {variant: SFM2, measure: rouge_2_recall}
      SFM2 R-SU4: {variant: SFM2, measure: rouge_su4_recall}
      UFM1 R-2: {variant: UFM1, measure: rouge_2_recall}
      UFM1 R-SU4: {variant: UFM1, measure: rouge_su4_recall}
      UFM2 R-2: {variant: UFM2, measure: rouge_2_recall}
      UFM2 R-SU4: {variant: UFM2, measure: rouge_su4_recall}
    rows:
      Degree 1.0:
        variant: at 1.0
        printed: ["0.1114", "0.1450", "0.1142", "0.1482", "0.1142", "0.1482",
                  "0.1142", "0.1482", "0.1163", "0.1492", "0.10268", "0.13847"]
      Degree 0.4:
        variant: at 0.4
        printed: ["0.1126", "0.1467", "0.1146", "0.1478", "0.1165", "0.1495",
                  "0.1142", "0.1482", "0.1180", "0.1506", "0.1050", "0.1398"]
    notes: ["The slides do not define the suffixes 1 and 2, so our runs under these names are a guess."]

  table2:
    title: Against the best systems of the DUC 2007 update task
    every_cell: {experiment: ictgrasper_table2, corpus: duc2007_update}
    columns: &rouge
      ROUGE-2: {measure: rouge_2_recall}
      ROUGE-SU4: {measure: rouge_su4_recall}
    rows:
      UFM1:
        variant: UFM1 at 0.4
        printed: ["0.1180", "0.1506"]
        cells: &from_table1
          ROUGE-2: {derive: [copy, table1 / Degree 0.4 / UFM1 R-2]}
          ROUGE-SU4: {derive: [copy, table1 / Degree 0.4 / UFM1 R-SU4]}
      LCC: {reported: other teams, printed: ["0.1119", "0.1431"]}
      IIIT: {reported: other teams, printed: ["0.0985", "0.1352"]}
      NUS: {reported: other teams, printed: ["0.0962", "0.1325"]}
      Generic baseline: {reported: other teams, printed: ["0.0850", "0.1225"]}

  table3:
    title: With and without signature terms, DUC 2007 update task
    every_cell: {experiment: ictgrasper_table3, corpus: duc2007_update}
    columns: *rouge
    rows:
      UFM1-S: {variant: UFM1-S, printed: ["0.1219", "0.1581"]}
      UFM1-N: {variant: UFM1-N, printed: ["0.1180", "0.1506"], cells: *from_table1}
      LCC: {reported: other teams, printed: ["0.1119", "0.1431"]}

  table4:
    title: TAC 2008, automatic evaluation
    every_cell: {experiment: ictgrasper_table4, corpus: tac2008}
    columns:
      R-2: {measure: rouge_2_recall}
      R-2 rank: {reported: other teams}
      R-SU4: {measure: rouge_su4_recall}
      R-SU4 rank: {reported: other teams}
      BE: {reported: the official Basic Elements package}
      BE rank: {reported: other teams}
    rows:
      Run 14: {printed: ["0.09776", "3", "0.13295", "5", "0.06480", "1"]}
      Run 65: {reported: a run that is not described, printed: ["0.09559", "5", "0.13151", "9", "0.06293", "2"]}
      Run 43: {reported: other teams, printed: ["0.10395", "1", "0.13646", "1", "0.06267", "3"]}
      Run 60: {reported: other teams, printed: ["0.09449", "6", "0.13583", "3", "0.06203", "4"]}
    notes: ["Runs 14 and 65 are ICTGrasper's. The slides do not say how they differ, so ours stands beside the better."]

  overview:
    title: TAC 2008, the opening slide
    columns:
      Rank: {}
      Score: {}
    rows:
      BE:
        printed: ["1", "0.06480"]
        cells:
          Rank: {derive: [copy, table4 / Run 14 / BE rank]}
          Score: {derive: [copy, table4 / Run 14 / BE]}
      ROUGE-2:
        printed: ["3", "0.09776"]
        cells:
          Rank: {derive: [copy, table4 / Run 14 / R-2 rank]}
          Score: {derive: [copy, table4 / Run 14 / R-2]}
      ROUGE-SU4:
        printed: ["5", "0.13295"]
        cells:
          Rank: {derive: [copy, table4 / Run 14 / R-SU4 rank]}
          Score: {derive: [copy, table4 / Run 14 / R-SU4]}
      Pyramid: {reported: human scores, printed: ["2"]}

  table5:
    title: TAC 2008, run 14 on set B
    every_cell: {experiment: ictgrasper_table5, corpus: tac2008, slice: [set, B]}
    stand_ins: {tac2008: [multiling2011_update, sample_tac2010]}
    columns:
      Score: {}
      Rank: {reported: other teams}
    rows:
      Modified pyramid: {reported: human scores, printed: ["0.344", "1"]}
      Content units: {reported: human scores, printed: ["4.063", "2"]}
      ROUGE-2 recall: {measure: rouge_2_recall, printed: ["0.101", "1"]}
      ROUGE-SU4 recall: {measure: rouge_su4_recall, printed: ["0.137", "1"]}
      BE recall: {reported: the official Basic Elements package, printed: ["0.076", "1"]}

  signatures:
    title: Signature terms of one topic in two time intervals
    every_cell: {reported: a topic that is not named}
    columns:
      First interval: {}
      AV 1: {}
      Tf 1: {}
      Second interval: {}
      AV 2: {}
      Tf 2: {}
    rows:
      "1": {printed: ["european central bank", "5", "6", "single currency", "8", "11"]}
      "2": {printed: ["single currency", "4", "11", "central bank", "6", "7"]}
      "3": {printed: ["currency euro", "4", "6", "national currency", "4", "5"]}
      "4": {printed: ["new single currency", "4", "4", "exchange rate", "4", "4"]}
      "5": {printed: ["central bank", "3", "8", "foreign currency", "4", "4"]}
      "6": {printed: ["european single currency", "3", "4", "adopt euro", "3", "4"]}
      "7": {printed: ["european union", "3", "4", "currency euro", "3", "4"]}
      "8": {printed: ["member state", "3", "3", "san marino", "3", "4"]}
    notes: ["AV is accessor variety and Tf is frequency."]

errata:
  table1: "The slides choose union filtering as the best model. That holds for UFM1 alone: UFM2 is the worst in Table 1."
