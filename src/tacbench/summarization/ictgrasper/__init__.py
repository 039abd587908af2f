"""ICTGrasper, the update summarizer of TAC 2008."""
