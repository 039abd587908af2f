"""Scorers, which turn predictions into summable counts, and statistics over those counts."""
