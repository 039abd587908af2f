"""Entailment systems and the parts they share."""
