defaults: [duc2007, _self_]
about: ROUGE as at TAC 2010, the same as DUC 2007
