_target_: tacbench.systems.IctGrasper
about: "ICTGrasper at TAC 2008: GSPS with content filtering against the history, reranked by signature terms"
kind: summarization
switches: [filtering, gsps, centrality, topic_similarity, signatures, redundancy, short_filter]
variants:
  tidy: {redundancy: true, short_filter: true}

filtering: true
gsps: true
centrality: true
topic_similarity: true
signatures: true
redundancy: false
short_filter: false

model: union
against: documents
degree: 0.4

link_cosine: 0.1
subtopic_cosine: 0.5
restart: 0.15
shortlist: 2.0
least_variety: 3
interval: current
centrality_weight: 1.0
topic_weight: 1.0
signature_weight: 1.0
