# The fields are those of editions.py. A run's first manual score is its overall one.

duc2004: &duc2004  # task 2
  folder: duc2004
  access: &duc Sign NIST's agreements at https://duc.nist.gov/data.html for the documents, topics and results
  limit: [665, bytes]
  topic_ids: 'D3\d{4}T'
  expected: {topics: 50, documents: 500}
  ignore: 'task1(?!and)|tasks?[345]|/(models|peers)/[1345]/'
  tables:
    - &see
      file: short.results.table2
      peer: 8
      scores: {coverage: 21, q1: 9, q2: 10, q3: 11, q4: 12, q5: 13, q6: 14, q7: 15}

duc2004_task1:
  <<: *duc2004
  limit: [75, bytes]
  per_document: true
  expected: {topics: 500}
  ignore: 'tasks?[2-5]|/(models|peers)/[2-5]/'
  tables: []

duc2004_task5:
  <<: *duc2004
  topic_ids: 'D\d{3}[A-Z]?'
  topic_file: ["*.topicsets*"]
  expected: {topics: 50}
  ignore: 'tasks?[1-4]|/(models|peers)/[1-4]/'
  tables:
    - {file: results.table.R, peer: 4, scores: {responsiveness: 5}}
    - {<<: *see, file: short.results.table5}

duc2005:
  folder: duc2005
  access: *duc
  limit: [250, words]
  topic_ids: 'D[3-6]\d\d[A-Z]'
  topic_file: ["duc2005_topics*", "*topics*"]
  expected: {topics: 50}
  pyramids: '^DUC2005\.'
  tables:
    - {file: responsiveness.table, peer: 4, scores: {responsiveness: 5}}
    - &linguistic
      file: linguistic_quality.table
      peer: 4
      question: 5
      scores: {grammaticality: 6, non_redundancy: 6, referential_clarity: 6, focus: 6, coherence: 6}
    - file: processed_pans.txt
      peer: 2
      scores: {pyramid: 4, pyramid_as_precision: 3, content_units: 5, repetitions: 6}

duc2006:
  folder: duc2006
  access: *duc
  limit: [250, words]
  topic_ids: 'D06\d\d[A-Z]'
  topic_file: ["duc2006_topics*", "*topics*"]
  expected: {topics: 50, documents: 1250}
  tables:
    - {file: overall.table, peer: 4, scores: {responsiveness: 5}}
    - &content {file: content.table, peer: 4, scores: {content_responsiveness: 5}}
    - *linguistic
    - &modified {file: "200?_modified_scores.txt", peer: 2, scores: {pyramid: 3, content_units: 4, repetitions: 5}}

duc2007: &duc2007
  folder: duc2007
  access: *duc
  limit: [250, words]
  topic_ids: 'D07\d\d[A-Z]'
  topic_file: ["duc2007_topics*", "*topics*"]
  expected: {topics: 45, documents: 1125}
  ignore: update
  tables: [*content, *linguistic, *modified]
  notes: {"1": baseline, "2": baseline}

duc2007_update:
  <<: *duc2007
  limit: [100, words]
  topic_file: ["*update*topics*"]
  sets: ABC
  expected: {topics: 30}
  ignore: main(Pyramid)?Eval
  notes: {"35": baseline, "58": baseline}

tac2008:
  folder: tac2008
  access: &tac Sign NIST's agreements at https://tac.nist.gov/data/ for the documents, topics and results
  limit: [100, words]
  topic_ids: 'D08\d\d[A-Z]'
  topic_file: ["*08_test_topics*", "*topics*"]
  sets: AB
  expected: {topics: 96, documents: 960}
  tables:
    - file: manual.peer
      peer: 2
      scores: {responsiveness: 9, linguistic_quality: 8, pyramid: 3, pyramid_3_models: 7, content_units: 4, repetitions: 5}
    - file: manual.model
      humans: true
      peer: 2
      scores: {responsiveness: 7, linguistic_quality: 6, pyramid_3_models: 5, content_units: 3}
  notes: {"0": baseline}

tac2009: &tac2009
  folder: tac2009
  access: *tac
  limit: [100, words]
  topic_ids: 'D09\d\d[A-Z]'
  topic_file: ["*09_test_topics*", "*topics*"]
  sets: AB
  expected: {topics: 88, documents: 880}
  tables:
    - file: "manual.peer.[AB]"
      peer: 2
      scores: {responsiveness: 10, linguistic_quality: 9, pyramid: 3, pyramid_3_models: 8, content_units: 4, repetitions: 5}
    - file: "manual.model.[AB]"
      humans: true
      peer: 2
      scores: {responsiveness: 8, linguistic_quality: 7, pyramid_3_models: 6, content_units: 3}
  notes: {"1": baseline, "2": baseline; saw the references, "3": baseline}

tac2010:
  <<: *tac2009
  folder: tac2010
  topic_ids: 'D10\d\d[A-Z]'
  topic_file: ["*10_test_topics*", "*topics*"]
  expected: {topics: 92, documents: 920}
  notes: {"1": baseline, "2": baseline}

tac2011:
  <<: *tac2009
  folder: tac2011
  access: >-
    Sign NIST's agreements at https://tac.nist.gov/data/ for the topics and results, and get the documents
    from the LDC (Gigaword 5, LDC2011T07, has them)
  topic_ids: 'D11\d\d[A-Z]'
  topic_file: ["*11_test_topics*", "*topics*"]
  notes: {}

mse2006:
  folder: mse2006
  access: Get the TDT4 documents from the LDC, and lay them out as docs/formats.md says
  limit: [100, words]
  topic_ids: 'D?\d{5}'
  expected: {topics: 24}
  references: 1
