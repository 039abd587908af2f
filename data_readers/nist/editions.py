"""What differs from year to year, as `editions.yaml` gives it."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from tacbench.errors import unknown


class ScoreTable(Struct, forbid_unknown_fields=True):
    """Columns count from 1, and the first holds the topic."""

    file: str
    peer: int
    scores: dict[str, int]
    question: int = 0  # the column that says which of the scores a row holds, by its number
    humans: bool = False  # it scores only people's summaries


class Edition(Struct, forbid_unknown_fields=True):
    folder: str  # under TACBENCH_DATA
    access: str
    limit: tuple[int, str]
    topic_ids: str  # a pattern
    expected: dict[str, int]
    topic_file: list[str] = []  # name patterns, best first; without any, each folder of documents is a topic
    sets: str = ""  # the letters of an update task's sets
    per_document: bool = False
    references: int = 4  # the fewest that a topic has
    pyramids: str = "pyramid"  # a pattern for the names of archives that hold only pyramids and their scores
    ignore: str = ""  # a pattern for the paths of the same year's other tasks
    tables: list[ScoreTable] = []
    notes: dict[str, str] = {}  # on submitted runs


def edition_named(name: str) -> Edition:
    if str(name).lower() not in _editions():
        raise unknown("year of DUC or TAC", name, _editions())
    return _editions()[name.lower()]


@cache
def _editions() -> dict[str, Edition]:
    data = Path(__file__).with_name("editions.yaml").read_bytes()
    return msgspec.yaml.decode(data, type=dict[str, Edition])
