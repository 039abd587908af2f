"""From a system and a corpus to a run."""
