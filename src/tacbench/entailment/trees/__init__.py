"""Texts as trees of content nodes, which PKUTM and UAIC align."""
