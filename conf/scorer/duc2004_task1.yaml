defaults: [duc2004, _self_]
about: ROUGE as at DUC 2004 task 1 (-b 75)
max_bytes: 75
