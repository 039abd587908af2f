about: CL Research's Knowledge Management System at DUC 2005
citation: "Litkowski. Evolving XML Summarization Strategies in DUC 2005."
stand_ins:
  duc2004: [multiling2011, sample_tac2010]
  duc2005: [squality, sample_tac2010]

tables:
  table2:
    title: DUC 2005, ROUGE-1 recall by granularity
    every_cell: {experiment: kms_table2, corpus: duc2005}
    columns:
      Score: {measure: rouge_1_recall}
      Rank: {reported: other teams}
    rows:
      General: {slice: [granularity, general], printed: ["0.35685"]}
      Specific: {slice: [granularity, specific], printed: ["0.34183"]}
      Overall: {printed: ["0.34849", "16/32"]}
      Best team: {reported: other teams, printed: ["0.38036"]}
    notes: ["The paper's text calls this Table 1, like the table before it. The best team's score is from the text."]

  table3:
    title: DUC 2005, linguistic quality
    every_cell: {reported: human scores}
    columns:
      Score (1-5): {}
    rows:
      Grammaticality: {printed: ["3.82"]}
      Non-redundancy: {printed: ["4.36"]}
      Referential clarity: {printed: ["2.94"]}
      Focus: {printed: ["3.30"]}
      Structure/coherence: {printed: ["2.20"]}

  manual:
    title: DUC 2005, pyramid and responsiveness (from the text)
    every_cell: {reported: human scores}
    columns:
      Score: {}
      Rank: {}
    rows:
      Pyramid: {printed: ["0.187158", "17/25"]}
      Modified pyramid: {printed: ["0.143923", "17/25"]}
      Responsiveness: {printed: ["", "24/32"]}

  duc2004:
    title: DUC 2004 task 2, before and after the year's changes (from the text)
    every_cell: {experiment: kms_duc2004, corpus: duc2004}
    columns:
      ROUGE-1: {measure: rouge_1_recall}
      Rank: {reported: other teams}
    rows:
      Before: {reported: a system that is not described, printed: ["0.30057", "30/35"]}
      After: {printed: ["0.34026", "20/35"]}

  toxin:
    title: The toxin study, ROUGE-1 (from the text)
    every_cell: {reported: private data}
    columns:
      Recall: {}
      Precision: {}
    rows:
      Notes against abstracts: {printed: ["0.33617", "0.56511"]}
      KMS against abstracts: {printed: ["0.46353", "0.42492"]}
      KMS against notes: {printed: ["0.47002", "0.27369"]}

errata:
  duc2004: "The abstract's gain from 0.30 to 0.35 sets DUC 2004 against DUC 2005. On DUC 2004 alone it is 0.301 to 0.340."
  table2: "No split of the 50 topics gives Table 2's overall score exactly: 22 general topics give 0.34844. ROUGE's
    resampled average would explain it."
