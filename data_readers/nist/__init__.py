"""The summarization tasks of DUC 2004 to 2007, TAC 2008 to 2011 and MSE."""
