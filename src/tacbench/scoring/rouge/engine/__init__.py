"""From texts to scores: tokens, matches and means over references, in batches."""
