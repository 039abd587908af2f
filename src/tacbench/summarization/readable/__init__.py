"""What `summarize` adds to its default systems, so that a person can read the result."""
