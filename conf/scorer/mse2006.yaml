defaults: [duc2006, _self_]
about: ROUGE as at MSE 2006, the same as DUC 2006
