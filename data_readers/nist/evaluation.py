"""Gathers NIST's evaluation files for a set of topics: models, peers, manual scores and pyramids."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from data_readers.files.archives import FileTree
from data_readers.files.plain_text import summary_text
from data_readers.formats.faults import Faults, Unreadable
from data_readers.formats.summaries import Grade, submissions
from data_readers.nist import summaries
from data_readers.nist.editions import Edition
from data_readers.nist.names import is_human, topic_key
from data_readers.nist.pyramids import PyramidReader, unit_list
from data_readers.nist.score_tables import EVERY_RUN, read_grades
from data_readers.nist.summaries import Named
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Gold, PyramidMatches, Topic

# D0932-A-BFGH.pyr, but not TAC 2011's pyramids for A and B together
PYRAMID_NAME = re.compile(r"D?\d{3,5}[A-Z]?(?:[-_][A-C]\b(?!-B\b))?", re.IGNORECASE)
ANNOTATION_PLACE = re.compile(r"\.pan$|/manual/peers/", re.IGNORECASE)
HUMAN_NOTE = "human; one of the references"


class Evaluation:
    """Every command needs the references. A fault in any other file is postponed until that part is used."""

    def __init__(self, tree: FileTree, edition: Edition, faults: Faults) -> None:
        self.tree, self.edition, self.faults = tree, edition, faults
        self.ids: dict[str, str] = {}  # of the topics, by their keys
        self.reader = PyramidReader()
        self.runs: dict[str, dict[str, str | Unreadable]] = defaultdict(dict)
        self.matches: dict[str, dict[str, PyramidMatches | Unreadable]] = defaultdict(dict)
        self.pyramids: dict[str, Any] = {}  # tuples of content units, or `Unreadable`
        self.lost_pyramids: Unreadable | None = None
        self.lost_peers: Any = None
        for archive, error in tree.damaged.items():
            if re.search(edition.pyramids, archive.name, re.IGNORECASE):
                self.lost_pyramids = faults.postpone(error)
            elif "peers" in archive.name.lower():
                self.lost_peers = faults.postpone(error)
            else:
                faults.add(error)

    def gold(self, topics: Sequence[Topic], humans: bool, assessments: bool) -> Gold:
        self.ids = {topic_key(topic.id): topic.id for topic in topics}
        files = [
            named for named in summaries.named_files(self.tree) if topic_key(named.name.topic) in self.ids
        ]
        references = self._references(summaries.models(files))
        annotations = self._read_peers([named for named in files if humans or not named.name.human])
        grades: list[Grade] = []
        if assessments:
            self._read_pyramids(annotations)
            grades += self._grades()
        notes = self.edition.notes | {run: HUMAN_NOTE for run in self.runs if is_human(run)}
        submitted = submissions(self.runs, grades, self.matches, notes)
        return Gold(
            references=references,
            pyramids=self.pyramids,
            submissions=submitted if self.lost_peers is None else self.lost_peers,
            faults=tuple(self.faults.postponed),
        )

    def _topic(self, named: Named) -> str:
        return self.ids[topic_key(named.name.topic)]

    def _references(self, files: list[Named]) -> dict[str, dict[str, str]]:
        copies = defaultdict(list)
        for named in files:
            copies[named.name].append(named)
        references: dict[str, dict[str, str]] = defaultdict(dict)
        for name, (first, *others) in sorted(copies.items()):
            own = references[self._topic(first)]
            try:
                if text := summaries.texts(self.tree, [first, *others]).get(name):
                    own[name.author] = text
                elif text == "":  # None: the file is an annotation of this person's summary
                    problem = f"reference {name.author} is empty; get a whole copy"
                    raise bad_input(self.tree.root, f"topic {name.topic}", problem)
            except TacbenchError as error:
                own[name.author] = ""  # so that it is not reported as missing too
                self.faults.add(error)
        return {topic: own for topic, own in references.items() if own}

    def _read_peers(self, files: list[Named]) -> list[Named]:
        """Takes the summaries, and gives back the pyramid annotations, which bear the same names."""
        plain, annotations = [], []
        for named in files:
            text = self.faults.attempt(self.tree.text, named.file)
            if isinstance(text, Unreadable) and not ANNOTATION_PLACE.search(named.place):
                self.runs[named.name.author][self._topic(named)] = text
            elif isinstance(text, Unreadable) or summaries.is_annotation(text) or named.file.suffix == ".pan":
                annotations.append(named)
            else:
                plain.append(named)
        for name, text in summaries.texts(self.tree, plain).items():
            self.runs[name.author].setdefault(self.ids[topic_key(name.topic)], text)
        return annotations

    def _read_pyramids(self, annotations: list[Named]) -> None:
        self._read_units("*.units", lambda file: unit_list(self.tree.text(file), file))
        self._read_units("*.pyr", lambda file: self.reader.pyramid(self.tree.text(file), file).units)
        unread = {}
        for named in annotations:
            topic, author = self._topic(named), named.name.author
            try:
                text, found = self.reader.annotation(self.tree.text(named.file), named.file)
            except TacbenchError as error:
                self.matches[author][topic] = unread[topic] = self.faults.postpone(error)
                self.runs[author].setdefault(topic, unread[topic])
            else:
                self.matches[author].setdefault(topic, found)
                self.runs[author].setdefault(topic, summary_text(text))
                self.pyramids.setdefault(topic, found.pyramid)  # DUC 2005 has no .pyr files
        if self.lost_pyramids is not None:
            unread = dict.fromkeys(self.ids.values(), self.lost_pyramids)
            self.matches = {run: unread | self.matches[run] for run in self.runs}
        self.pyramids = unread | self.pyramids

    def _read_units(self, pattern: str, read: Callable[[Path], object]) -> None:
        for file in self.tree.named(pattern):
            if (name := PYRAMID_NAME.match(file.name)) and topic_key(name[0]) in self.ids:
                self.pyramids[self.ids[topic_key(name[0])]] = self.faults.attempt(read, file)

    def _grades(self) -> Iterator[Grade]:
        for table in self.edition.tables:
            runs = [run for run in self.runs if is_human(run) or not table.humans]
            lost = self.lost_pyramids if "pyramid" in table.scores else None
            for grade in read_grades(self.tree, table, self.ids, self.faults, lost):
                yield from (grade._replace(run=run) for run in runs) if grade.run == EVERY_RUN else [grade]
