"""The flags, input files and output of ROUGE-1.5.5.pl."""
