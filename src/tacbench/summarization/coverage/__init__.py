"""Summaries that cover the most valuable word pairs."""
