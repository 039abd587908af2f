"""A cache as it is once tacbench is installed and has been used, but has seen none of the texts."""

from pathlib import Path

from tacbench.support.locations import cache_dir
from tacbench.text.spacy_model import model_folder


def cache_without_parses(folder: Path) -> str:
    """It shares the model, the word lists and the compiled code of the usual cache."""
    model_folder()
    cache = folder / "cache"
    cache.mkdir()
    for entry in cache_dir().iterdir():
        if not entry.name.startswith("annotations-"):
            (cache / entry.name).symlink_to(entry)
    return str(cache)
