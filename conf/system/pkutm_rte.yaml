_target_: tacbench.systems.PkutmRte
about: "PKUTM at RTE-6: the share of the hypothesis's merged nodes that match, with a veto on names and numbers"
kind: entailment
