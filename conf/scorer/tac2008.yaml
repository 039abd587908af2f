defaults: [duc2007, _self_]
about: ROUGE as at TAC 2008, the same as DUC 2007
