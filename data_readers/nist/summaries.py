"""Model and peer summaries, which NIST's archives hold in several copies and forms under one name."""

import logging
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from data_readers.files.archives import FileTree
from data_readers.files.plain_text import summary_text
from data_readers.nist.names import SummaryName, parse_name

# Basic Elements' parses bear the names of the summaries, and ROUGE's output is large.
NOT_SUMMARIES = r"/BE/|\.(out|in|html?|pdf)$"
MODELS = re.compile(r"[/.]models?[/.]", re.IGNORECASE)
ANNOTATION = re.compile(r"<peerAnnotation[\s>]|<!DOCTYPE peerAnnotation", re.IGNORECASE)


class Named(NamedTuple):
    name: SummaryName
    file: Path
    place: str  # the path below the corpus's folder


def named_files(tree: FileTree) -> list[Named]:
    """The files with a summary's name. Those that NIST gave to ROUGE, cut to the limit, come first."""
    found = [
        Named(name, file, tree.below_root(file)) for file in tree.files if (name := parse_name(file.name))
    ]
    wanted = (named for named in found if not re.search(NOT_SUMMARIES, named.place, re.IGNORECASE))
    return sorted(wanted, key=lambda named: not _for_rouge(named))


def models(files: list[Named]) -> list[Named]:
    """People's summaries, without those that NIST scored only as peers."""
    human = [named for named in files if named.name.human and "/extras/" not in named.place.lower()]
    return [named for named in human if MODELS.search(named.place)] or human


def texts(tree: FileTree, files: list[Named]) -> dict[SummaryName, str]:
    found: dict[SummaryName, tuple[Named, str]] = {}
    for named, text in contents(tree, files, lambda text: not is_annotation(text)):
        first, kept = found.setdefault(named.name, (named, summary_text(text)))
        if first is not named and _for_rouge(first) == _for_rouge(named) and kept.split() != text.split():
            logging.getLogger("tacbench").warning("%s differs from %s, which is used", named.file, first.file)
    return {name: text for name, (_, text) in found.items()}


def contents(tree: FileTree, files: list[Named], keep: Callable[[str], bool]) -> Iterator[tuple[Named, str]]:
    return ((named, text) for named in files if keep(text := tree.text(named.file)))


def is_annotation(text: str) -> bool:
    """TAC's pyramid annotations have no extension."""
    return text.lstrip().startswith("<") and ANNOTATION.search(text) is not None


def _for_rouge(named: Named) -> bool:
    return "rouge" in named.place.lower()
