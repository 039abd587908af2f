"""spaCy's thinc imports torch wherever it is installed. That takes a second, and our model never uses it."""

import sys
from importlib import import_module

from tacbench.text.spacy_model import own_model

_spares_torch = False


def spare_torch() -> None:
    """For a command. A user's own process may have other work for thinc's wrappers of torch."""
    global _spares_torch
    _spares_torch = True


def import_thinc() -> None:
    """torch itself can be imported afterwards as ever."""
    if _spares_torch and "torch" not in sys.modules and not own_model():
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            import_module("thinc.compat")
        finally:
            del sys.modules["torch"]
