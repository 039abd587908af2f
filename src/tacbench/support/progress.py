"""Progress bars, for work that turns out to be long."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def progress(items: Iterable[Item], title: str, unit: str, total: int | None = None) -> Iterable[Item]:
    """The bar appears after a second, in a terminal or a notebook."""
    if not (sys.stderr and sys.stderr.isatty()) and "ipykernel" not in sys.modules:
        return items
    from tqdm import tqdm

    return tqdm(items, title, total, leave=False, unit=unit, delay=1)
