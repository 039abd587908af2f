_target_: tacbench.systems.IctGrasper
about: "ICTGrasper at TAC 2008: GSPS with content filtering against the history, reranked by signature terms"
kind: summarization
