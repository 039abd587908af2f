_target_: tacbench.systems.ScoreGap
about: "UAIC's cut-off: BM25 down to the first threefold gap in score, keeping 10 to 20 passages"
gap: 3.0
least: 10
most: 20
focused: false
