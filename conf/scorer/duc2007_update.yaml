defaults: [duc2007, _self_]
about: ROUGE as in the DUC 2007 update task, the same as the main task
