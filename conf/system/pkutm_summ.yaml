_target_: tacbench.systems.PkutmSumm
about: "PKUTM at TAC 2010: manifold ranking from the topic and the named entities, with a diversity penalty"
kind: summarization
switches: [topic_prior, entity_prior, short_filter, form_filter, say_filter, diversity, update, ordering]
variants:
  light_penalty: {penalty: 2.0}  # chosen on SQuALITY train and dev

topic_prior: true   # scores spread from the title and query, or else the headlines
entity_prior: true  # and from the sentences that name people, places and organisations
short_filter: true  # no sentence of under three content words or five words
form_filter: true   # no question, quotation or unpaired punctuation
say_filter: true    # no sentence with "say" or "tell"
diversity: true     # a chosen sentence lowers its neighbours' scores
update: true        # so do the sentences of the earlier sets' summaries
ordering: true      # by projection onto the documents; false: best first

similarity: cosine       # PKUTM1; asymmetric is PKUTM2; overlap divides by the smaller squared norm
topic_share: 0.8         # of the prior: alpha in formula 2
restart: 0.4             # 1 - alpha in manifold ranking
within_document: 0.3     # the weight of a link within a document
penalty: 8.0             # omega
projection_cosine: 0.2   # tau
own_votes_double: false  # false: as printed, a document with neither sentence has two votes
