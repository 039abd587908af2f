"""Corpus readers: one module for each corpus."""
