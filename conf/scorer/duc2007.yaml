defaults: [duc2005, _self_]
about: ROUGE as at DUC 2007 (-n 4 -w 1.2 -m -2 4 -u), jackknifed
measures: ["1", "2", "3", "4", L, W, SU4]
