# @package _global_
defaults: [uaic_table4, _self_]

about: "UAIC's Table 5: eight two-way ablations; also with corpus=rte3 or rte4"
ablate: true
breakdowns: []
