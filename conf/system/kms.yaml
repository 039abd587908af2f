_target_: tacbench.systems.Kms
about: "CL Research's KMS at DUC 2005: sentences ranked by the topic's words and the frequency of discourse entities"
kind: summarization
