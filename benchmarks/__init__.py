"""Each module has `measure()`, which returns tables. They need the extra [bench] and the open corpora."""
