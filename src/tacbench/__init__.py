"""An evaluation harness for the NIST shared tasks on textual entailment and summarization."""
