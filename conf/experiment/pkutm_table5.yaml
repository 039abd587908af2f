# @package _global_
defaults: [pkutm_table4, _self_]

about: "PKUTM's Table 5: its two similarity measures on TAC 2010's update summaries (set B)"
