"""What a page holds, and how it says what made it. `render/page.py` writes it."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.tables.table import Table
from tacbench.running.keys import versions

# They say where the work is done and kept, and change no figure.
INCIDENTAL = re.compile(r"\+*(out|runs_dir|jobs|cluster|hydra\b[^=]*)=")
FOLDERS = re.compile(r"""(?:^|(?<=[=,\["']))(?:[A-Za-z]:|~)?[/\\].*?(?=[^/\\,]+[/\\]?(?:,|$))""")


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    charts: Sequence[Chart] = ()
    facts: Sequence[tuple[str, str]] = ()
    citation: str = ""
    side_by_side: bool = False  # for lesser tables, of which the long ones start folded


@dataclass(frozen=True)
class Page:
    title: str
    lead: Sequence[str]
    sections: Sequence[Section]
    sortable: bool = False  # it then has a script, and every row


def provenance(command: str, evaluations: Sequence[Evaluation]) -> Section:
    facts = [
        *([("Command", shlex.join(portable(command)))] if command else []),
        ("Versions", ", ".join(f"{name} {version}" for name, version in versions().items())),
        *(fact for evaluation in evaluations if not evaluation.parts for fact in _checksums(evaluation)),
    ]
    return Section("How it was made", facts=list(dict.fromkeys(facts)))


def portable(command: str) -> list[str]:
    """The words of a command line that bear on its figures, without this machine's folders."""
    return [_without_folders(word) for word in shlex.split(command) if not INCIDENTAL.match(word)]


def _checksums(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    corpus = evaluation.corpus.name
    yield f"Scorer for {corpus}", evaluation.scorer.signature
    manifests = {r.name: o.run.manifest for r in evaluation.results for o in r.outcomes if o.run.manifest}
    for manifest in manifests.values():
        yield f"Corpus {corpus}", manifest.corpus_checksum
        yield "Code", manifest.code_checksum
        yield from ((f"Resource {name}", _without_folders(what)) for name, what in manifest.resources.items())
    yield from ((f"Run of {name} on {corpus}", manifest.key) for name, manifest in manifests.items())


def _without_folders(word: str) -> str:
    return FOLDERS.sub(".../", word)
