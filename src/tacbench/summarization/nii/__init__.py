"""NII's summarizer for the 2006 Multilingual Summarization Evaluation (Evans 2006)."""
