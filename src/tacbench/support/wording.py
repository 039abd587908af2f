"""Phrases that messages and reports share."""

import re


def counted(count: int, noun: str) -> str:
    """Such as "1 pair", "1,200 summaries" or "2 hypotheses"."""
    return f"{count:,} {noun if count == 1 else re.sub('sis$', 'se', re.sub('y$', 'ie', noun)) + 's'}"
