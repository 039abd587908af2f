defaults: [pairs, _self_]
about: The same as `pairs`, led by balanced accuracy, for gold in which one label is far commoner
balanced: true
