_target_: tacbench.systems.PkutmSumm
about: "PKUTM at TAC 2010: manifold ranking from the topic and the named entities, with a diversity penalty"
kind: summarization
