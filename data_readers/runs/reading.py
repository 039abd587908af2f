"""Anyone's runs, whatever the task."""

import os
from collections import Counter
from pathlib import Path

from data_readers.files.archives import ARCHIVE, FileTree
from data_readers.files.folders import PAPERWORK, existing, is_path, natural
from data_readers.files.sources import Opener, Source, Text
from data_readers.files.table import Table, base_name
from data_readers.formats.columns import Named
from data_readers.runs.columns import BARE, run_layout
from data_readers.runs.findings import Findings, broken
from data_readers.runs.items import Items
from data_readers.runs.labels import label_runs
from data_readers.runs.passages import passage_run
from data_readers.runs.summaries import note_overlong, summary_runs
from data_readers.runs.summary_folders import folder_runs
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Corpus, OutsideRun, Task
from tacbench.support.collector import collector_paused


def read_runs(
    source: Source,
    corpus: Corpus,
    split: str = "test",
    columns: Named = None,
    encoding: str | None = None,
    strict: bool = False,
) -> list[OutsideRun]:
    """The runs in a file, a folder, an archive, a DataFrame, a Dataset, a Series, a dict by id or a list.

    A run that cannot be scored has `faults`. With `strict`, missing, empty and overlong answers are faults
    too. `columns` names the column of the id, prediction, system or team, where it has no usual name.
    """
    reader = _Reader(corpus, split, columns, encoding)
    with collector_paused():
        found = reader.in_files(existing(source)) if is_path(source) else reader.in_memory(source)
    # Faults are published with the scores, so they name files from the folder that was given.
    above = f"{existing(source).parent}{os.sep}" if is_path(source) and not strict else ""
    runs = []
    for findings in found:
        if strict and corpus.task is Task.SUMMARIZATION:
            note_overlong(findings, reader.items)
        faults = [
            fault.removeprefix(above) for fault in findings.faults + (findings.lapses if strict else [])
        ]
        predictions, notes = (None, ()) if faults else (findings.predictions, (findings.note,))
        scores = {} if faults else findings.scores
        runs.append(
            OutsideRun(findings.name, predictions, notes, tuple(faults), findings.team, scores=scores)
        )
    return runs


class _Reader:
    def __init__(self, corpus: Corpus, split: str, columns: Named, encoding: str | None) -> None:
        of_pairs = corpus.task in (Task.PAIRS, Task.THREE_WAY)
        self.corpus, self.items = corpus, Items(corpus.splits[split], "pair" if of_pairs else "topic")
        self.layout = run_layout(of_pairs, columns)
        self.opener = Opener(self.layout.knows, encoding, BARE)

    def in_memory(self, source: Source) -> list[Findings]:
        is_series = isinstance(getattr(type(source), "name", None), property)
        table = self.opener.open(source)
        try:
            return self._runs(table, str((is_series and source.name) or "run"))
        except TacbenchError as error:
            return [broken("run", None, error)]

    def in_files(self, root: Path) -> list[Findings]:
        tree = FileTree(root, PAPERWORK, self.opener.encoding, tolerant=True)
        tree.files = [file for file in tree.files if tree.damaged.keys().isdisjoint(file.parents)]
        found = [broken(ARCHIVE.sub(r"\1", file.name), file, error) for file, error in tree.damaged.items()]
        files = tree.files
        if self.corpus.task is Task.SUMMARIZATION:
            runs, files = folder_runs(tree, self.items)
            found += runs
        for file in files:
            name = Path(base_name(file).removesuffix(".gz")).stem
            try:
                found += self._runs(self.opener.parse(tree.data(file), file), name)
            except TacbenchError as error:
                found.append(broken(name, file, error))
        if not found:
            raise bad_input(root, None, "holds no runs for this corpus; check the path")
        names = Counter(findings.name for findings in found)
        for findings in found:
            if names[findings.name] > 1 and isinstance(findings.source, Path):
                findings.name += f" in {tree.below_root(findings.source)[1:] or base_name(root)}"
        return sorted(found, key=lambda findings: natural(findings.name))

    def _runs(self, opened: Table | Text, name: str) -> list[Findings]:
        if self.corpus.task is Task.SUMMARIZATION:
            return list(summary_runs(opened, name, self.layout, self.items))
        if self.items.kind == "pair":
            return list(label_runs(opened, name, self.layout, self.items, self.corpus))
        return [passage_run(opened, name, self.items.split, self.corpus.task)]
