"""What the stacked system knows about a pair. No feature names a word or a hypothesis."""
