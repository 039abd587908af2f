defaults: [duc2005, _self_]
about: ROUGE as at DUC 2006, the same as 2005
