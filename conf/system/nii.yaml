_target_: tacbench.systems.Nii
about: "NII at MSE 2006: a search for the summary with the best named entities, clusters and five more features"
kind: summarization
