# @package _global_
defaults: [ictgrasper_table4, _self_]

about: "ICTGrasper's Table 5: the full system on TAC 2008's update summaries (set B)"
breakdowns: [set]
