"""Keeping Python's garbage collector away from work that makes millions of objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Looking for cycles among a corpus's topics, or among trees, would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.freeze()  # with the next line, this makes the new objects old without visiting them
            gc.unfreeze()
            gc.enable()
