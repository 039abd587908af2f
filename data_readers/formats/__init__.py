"""What several corpora share: pairs, search topics, summaries, labels and their checks."""
