_target_: tacbench.systems.FromColumn
about: The scores, labels or summaries in a column of the corpus's own table
column: score
