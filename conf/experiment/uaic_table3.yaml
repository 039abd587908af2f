# @package _global_
defaults: [uaic_table1, _self_]

about: "UAIC's Table 3: Table 1's answers folded into two labels"
also: [pairs]
measures: [accuracy, entailment_precision, entailment_recall, entailment_f1, no_entailment_precision,
           no_entailment_recall, no_entailment_f1]
