defaults: [novelty, _self_]
about: Novelty P/R/F1 alone, for gold that does not say which sentence entails
justification: false
