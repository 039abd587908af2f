_target_: tacbench.systems.Overlap
name: overlap_tuned
about: 'Baseline: the share of the hypothesis''s stemmed words that the text has'
kind: entailment
switches:
- stop_list
threshold: 0.8333333333333333
stop_list: true
