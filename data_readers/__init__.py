"""Corpus readers: one module a format."""
