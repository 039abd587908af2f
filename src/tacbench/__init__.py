"""An evaluation harness for the NIST shared tasks on textual entailment and summarization."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tacbench.api import run
    from tacbench.scoring.rouge.api import rouge

__all__ = ["rouge", "run"]

_HOMES = {"rouge": "tacbench.scoring.rouge.api", "run": "tacbench.api"}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command line starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'tacbench' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
