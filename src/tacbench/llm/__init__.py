"""A language model behind an OpenAI-compatible server, as an entailment system and as a summarizer."""
