name: ictgrasper_tuned
switches:
- filtering
- gsps
- centrality
- topic_similarity
- signatures
- redundancy
- short_filter
variants: {}
threshold: null
retrieval: null
_target_: tacbench.summarization.ictgrasper.IctGrasper
about: 'ICTGrasper at TAC 2008: GSPS with content filtering against the history, reranked
  by signature terms'
kind: summarization
filtering: true
gsps: true
centrality: true
topic_similarity: true
signatures: true
redundancy: true
short_filter: true
model: union
against: documents
degree: 0.4
link_cosine: 0.1
subtopic_cosine: 0.5
restart: 0.15
shortlist: 2.0
least_variety: 3
centrality_weight: 1.0
topic_weight: 1.0
signature_weight: 1.0
