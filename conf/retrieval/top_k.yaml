_target_: tacbench.systems.TopK
about: Each hypothesis's top k passages by BM25
k: 10
focused: false
