"""Scoring that needs a parse or a system as well as the gold data."""
