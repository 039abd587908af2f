"""UAIC's entailment system at RTE-5 (Iftene and Moruz, TAC 2009)."""
