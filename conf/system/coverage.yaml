_target_: tacbench.systems.Coverage
about: The sentences that cover the most valuable word pairs, by integer programming, with learned weights
kind: summarization
switches: [frequency, position, wording, query, history, learning, usage, form_filter, compression, exact]

frequency: true
position: true
wording: true
query: true
history: true
learning: true
usage: true
form_filter: true
compression: true
exact: true

stem: true
candidates: 50
