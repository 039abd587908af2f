_target_: tacbench.systems.Uaic
about: "UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules"
notes: ["uaic: unless dirt_file names a file, PPDB's word pairs stand in for DIRT. WordNet stands in for the acronym list and Wikipedia."]
kind: entailment
