name: pkutm_summ_tuned
switches:
- topic_prior
- entity_prior
- short_filter
- form_filter
- say_filter
- diversity
- update
- ordering
variants: {}
threshold: null
retrieval: null
_target_: tacbench.summarization.pkutm.Pkutm
about: 'PKUTM at TAC 2010: manifold ranking from the topic and the named entities,
  with a diversity penalty'
kind: summarization
topic_prior: true
entity_prior: true
short_filter: true
form_filter: true
say_filter: true
diversity: true
update: true
ordering: true
similarity: asymmetric
topic_share: 0.8
restart: 0.4
within_document: 0.3
penalty: 8.0
projection_cosine: 0.2
own_votes_double: false
