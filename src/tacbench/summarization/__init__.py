"""Summarizers and the parts they share."""
