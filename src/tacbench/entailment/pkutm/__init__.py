"""PKUTM's entailment system."""
