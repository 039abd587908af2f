"""Anyone's runs, whatever the task."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from data_readers.files.archives import ARCHIVE, FileTree
from data_readers.files.folders import PAPERWORK, existing, is_path, natural
from data_readers.files.sources import Opener, Source, Text
from data_readers.files.table import Table, base_name, is_pipe
from data_readers.formats.cells import whole_characters
from data_readers.formats.columns import Named
from data_readers.runs.columns import BARE, Against, run_layout
from data_readers.runs.findings import RunFindings, broken
from data_readers.runs.labels import label_runs
from data_readers.runs.passages import passage_run
from data_readers.runs.summaries import note_overlong, summary_runs
from data_readers.runs.summary_folders import folder_runs
from tacbench.errors import TacbenchError, bad_input, one_line_error
from tacbench.model import Corpus, Task
from tacbench.support.collector import collector_paused


def read_runs(
    source: Source,
    corpus: Corpus,
    split: str = "test",
    columns: Named = None,
    encoding: str | None = None,
    strict: bool = False,
    skipped: Collection[Path] = (),
) -> list[RunFindings]:
    """The runs in a file, a folder, an archive, a DataFrame, a Dataset, a Series, a dict by id or a list.

    A run that cannot be scored has `faults`. With `strict`, missing, empty and overlong answers are faults
    too. `columns` names those that lack their usual names. The folders in `skipped` are not read. Scores that
    also cover the dev split give a second run of the same name.
    """
    of_pairs = corpus.task.is_of_pairs
    against = Against(corpus, split, run_layout(of_pairs, columns))
    if "score" in against.layout.named and not of_pairs:
        raise TacbenchError("columns.score is for runs on pairs; leave it out")
    opener, root = Opener(against.layout.knows, encoding, BARE), existing(source) if is_path(source) else None
    with collector_paused():
        found = _in_files(root, opener, against, {*skipped}) if root else _in_memory(source, opener, against)
    # Faults are published with the scores, so they name files from the folder that was given.
    above = f"{root.parent}{os.sep}" if root and not strict else ""
    for own in found:
        if strict and corpus.task is Task.SUMMARIZATION:
            note_overlong(own, against.items)
        faults = own.faults + (own.lapses if strict else [])
        # JSON and files' names can hold half a character, which no report can.
        own.name, *own.faults = map(whole_characters, [own.name, *(f.removeprefix(above) for f in faults)])
        own.split, own.predictions = own.split or split, None if own.faults else own.predictions
    return found


def _in_files(root: Path, opener: Opener, against: Against, skipped: set[Path]) -> list[RunFindings]:
    tree, named = FileTree(root, PAPERWORK, opener.encoding, tolerant=True), against.layout.named
    files = tree.files = [file for file in tree.files if not skipped or skipped.isdisjoint(file.parents)]
    found = [broken(ARCHIVE.sub(r"\1", file.name), file, error) for file, error in tree.damaged.items()]
    if against.corpus.task is Task.SUMMARIZATION:
        runs, files = folder_runs(tree, against.items, "".join(named.get("id", ())))
        found += runs
    for file in files:
        name = Path(base_name(file).removesuffix(".gz")).stem
        try:
            runs = _runs(opener.parse(tree.data(file), file), name, against)
        except Exception as error:  # whatever one file does to a parser, the others are read
            runs = [broken(name, file, one_line_error(error))]
        for own in runs:  # what a file holds takes no other file's name, unless the organiser says so
            if "system" in named or is_pipe(file) or (own.is_one_of_several and file == root):
                own.name = own.system or name
            elif own.is_one_of_several:
                own.name = f"{name}/{own.system}"
        found += runs
    if not found and not skipped:
        raise bad_input(root, None, "holds no runs for this corpus; check the path")
    _tell_apart(found, tree)
    return sorted(found, key=lambda own: natural(own.name))


def _tell_apart(found: Sequence[RunFindings], tree: FileTree) -> None:
    """Namesakes are called by their paths, but for one whose file or folder at the top has that name."""
    places = [tree.below_root(Path(str(own.source)))[1:] for own in found]
    is_owner = defaultdict[str, dict[str, bool]](dict)
    for own, place in zip(found, places, strict=True):
        top, stem = place.partition("/")[0], own.name.partition("/")[0]
        is_owner[own.name][place] = top in ("", stem) or top.startswith(f"{stem}.")
    for own, place in zip(found, places, strict=True):
        namesakes = is_owner[own.name]
        if len(namesakes) > 1 and not (namesakes[place] and sum(namesakes.values()) == 1):
            own.name += f" in {place or base_name(tree.root)}"


def _runs(opened: Table | Text, name: str, against: Against) -> list[RunFindings]:
    if against.corpus.task is Task.SUMMARIZATION:
        return list(summary_runs(opened, name, against))
    if against.items.kind == "pair":
        return list(label_runs(opened, name, against))
    return [passage_run(opened, name, against.items, against.corpus.task)]


def _in_memory(source: Source, opener: Opener, against: Against) -> list[RunFindings]:
    is_series = isinstance(getattr(type(source), "name", None), property)
    table = opener.open(source)
    try:
        found = _runs(table, str((is_series and source.name) or "run"), against)
    except TacbenchError as error:
        return [broken("run", None, error)]
    return [replace(own, name=own.system or own.name) for own in found]
