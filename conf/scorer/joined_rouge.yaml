defaults: [rouge, _self_]
about: ROUGE of an update task's summaries joined, against references that cover all the sets
notes:
  - Each series of sets is scored once, by its summaries joined.
_target_: tacbench.scorers.JoinedRouge
