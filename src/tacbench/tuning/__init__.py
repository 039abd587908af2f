"""The choices that are made on dev."""
