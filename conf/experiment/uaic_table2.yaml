# @package _global_
defaults: [uaic_table1, _self_]

about: "UAIC's Table 2: each of three labels on the RTE-5 training set"
splits: [dev]
