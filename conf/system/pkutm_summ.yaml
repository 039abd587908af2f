_target_: tacbench.systems.PkutmSumm
about: "PKUTM at TAC 2010: manifold ranking from the topic and the named entities, with a diversity penalty"
kind: summarization
switches: [topic_prior, entity_prior, short_filter, form_filter, say_filter, diversity, update, ordering]
variants:
  heavy_penalty: {penalty: 8.0}

topic_prior: true
entity_prior: true
short_filter: true
form_filter: true
say_filter: true
diversity: true
update: true
ordering: true

similarity: cosine
topic_share: 0.8
restart: 0.4
within_document: 0.3
penalty: 2.0
projection_cosine: 0.2
own_votes_double: false
