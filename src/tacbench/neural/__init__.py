"""Hugging Face models: finding one, choosing its device and precision, running it, and caching answers."""
