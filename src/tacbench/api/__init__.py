"""The Python interface. Each verb of the command line is a call to it."""
