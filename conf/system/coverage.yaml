_target_: tacbench.systems.Coverage
about: The sentences that cover the most valuable word pairs, by integer programming, with learned weights
kind: summarization
switches: [frequency, position, wording, query, history, learning, usage, form_filter, compression, exact]

frequency: true    # a pair's weight depends on its count and on how many documents have it
position: true     # on how early it stands, and on its documents' dates and lengths
wording: true      # on stop words, names, numbers, punctuation and quotation
query: true        # on its nearness to the query, or else to the headlines
history: true      # on whether the earlier sets had it
learning: true     # fit the weights to training references, where there are any
usage: true        # and learn which words their writers took up
form_filter: true  # no question, unpaired punctuation or sentence of under five words
compression: true  # a sentence may lose its asides
exact: true        # false: choose greedily

stem: true
candidates: 50  # the most promising sentences and shorter forms, among which the solver chooses
