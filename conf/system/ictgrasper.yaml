_target_: tacbench.systems.IctGrasper
about: "ICTGrasper at TAC 2008: GSPS with content filtering against the history, reranked by signature terms"
kind: summarization
switches: [filtering, gsps, centrality, topic_similarity, signatures, redundancy, short_filter]

filtering: true         # leave out what the earlier sets said
gsps: true              # shortlist the best sentence of each sub-topic
centrality: true        # rerank by LexRank,
topic_similarity: true  # by the cosine with the title and query, or else the headlines,
signatures: true        # and by this set's signature terms
redundancy: true        # never two sentences within subtopic_cosine
short_filter: true      # no sentence of under five words

model: union        # UFM; document is DFM, and summary is SFM
against: documents  # the slides' suffix 1, as we read it; summaries is suffix 2
degree: 0.4         # the least cosine with an old sentence that makes a sentence old

link_cosine: 0.1      # the least that links two sentences
subtopic_cosine: 0.5  # the least that puts a sentence in another's sub-topic
restart: 0.15         # lambda
shortlist: 2.0        # its length, as a multiple of the limit
least_variety: 3      # of a signature term
centrality_weight: 1.0  # alpha
topic_weight: 1.0       # beta
signature_weight: 1.0   # gamma
