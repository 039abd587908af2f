"""Pretrained natural language inference models."""
