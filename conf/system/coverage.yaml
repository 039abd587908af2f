_target_: tacbench.systems.Coverage
about: The sentences that cover the most valuable word pairs, by integer programming, with learned weights
kind: summarization
