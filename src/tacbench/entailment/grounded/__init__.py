"""Judging a claim against a long text, by the few sentences that bear on it."""
