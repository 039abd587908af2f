"""PKUTM's summarizer at TAC 2010 (Jia et al. 2010)."""
