"""ROUGE as ROUGE-1.5.5.pl computes it. Only `kernels`, and what imports it, loads numba."""
