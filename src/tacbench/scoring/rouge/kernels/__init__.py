"""The compiled loops. They allocate nothing, and each calls only functions of its own file.

Numba's cache notices a change to a function's own file, but not to the files of those it calls.
"""
