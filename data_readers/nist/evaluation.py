"""Gathers NIST's evaluation files for a set of topics: models, peers, manual scores and pyramids."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from data_readers.files.archives import FileTree
from data_readers.files.plain_text import summary_text
from data_readers.formats.summaries import Grade, submissions
from data_readers.nist import summaries
from data_readers.nist.editions import Edition
from data_readers.nist.names import is_human, topic_key
from data_readers.nist.pyramids import PyramidReader, unit_list
from data_readers.nist.score_tables import read_grades
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import ContentUnit, Gold, PyramidMatches, Topic

# D0932-A-BFGH.pyr, but not TAC 2011's pyramids for A and B together
PYRAMID_NAME = re.compile(r"D?\d{3,5}[A-Z]?(?:[-_][A-C]\b(?!-B\b))?", re.IGNORECASE)
HUMAN_NOTE = "human; one of the references"


def read_gold(
    tree: FileTree, topics: Sequence[Topic], edition: Edition, humans: bool, assessments: bool
) -> Gold:
    ids = {topic_key(topic.id): topic.id for topic in topics}
    files = [named for named in summaries.named_files(tree) if topic_key(named.name.topic) in ids]
    references: dict[str, dict[str, str]] = defaultdict(dict)
    for name, text in sorted(summaries.texts(tree, summaries.models(files)).items()):
        if not text:
            raise bad_input(
                tree.root, f"topic {name.topic}", f"reference {name.author} is empty; get a whole copy"
            )
        references[ids[topic_key(name.topic)]][name.author] = text

    peers = [named for named in files if humans or not named.name.human]
    runs: dict[str, dict[str, str]] = defaultdict(dict)
    for name, text in summaries.texts(tree, peers).items():
        runs[name.author][ids[topic_key(name.topic)]] = text

    pyramids: dict[str, tuple[ContentUnit, ...]] = {}
    matches: dict[str, dict[str, PyramidMatches]] = defaultdict(dict)
    grades: list[Grade] = []
    if assessments:
        with _offering_to_skip():
            reader = PyramidReader()
            pyramids |= _pyramids(tree, ids, reader)
            grades += read_grades(tree, edition.tables, ids)
            for (name, file, _), content in summaries.contents(tree, peers, summaries.is_annotation):
                topic, (text, found) = ids[topic_key(name.topic)], reader.annotation(content, file)
                matches[name.author].setdefault(topic, found)
                runs[name.author].setdefault(topic, summary_text(text))
                pyramids.setdefault(topic, found.pyramid)  # DUC 2005 has no .pyr files

    notes = edition.notes | {run: HUMAN_NOTE for run in runs if is_human(run)}
    submitted = submissions(runs, grades, matches, notes)
    return Gold(references=dict(references), pyramids=pyramids, submissions=submitted)


@contextmanager
def _offering_to_skip() -> Iterator[None]:
    """ROUGE needs none of these files, and one inside an archive is hard to mend."""
    try:
        yield
    except TacbenchError as error:
        raise TacbenchError(f"{error}, or pass corpus.assessments=false") from None


def _pyramids(
    tree: FileTree, ids: Mapping[str, str], reader: PyramidReader
) -> Iterator[tuple[str, tuple[ContentUnit, ...]]]:
    def of_our_topics(pattern: str) -> Iterator[tuple[str, Path]]:
        for file in tree.named(pattern):
            if (name := PYRAMID_NAME.match(file.name)) and topic_key(name[0]) in ids:
                yield ids[topic_key(name[0])], file

    yield from ((id, unit_list(tree.text(file), file)) for id, file in of_our_topics("*.units"))
    yield from ((id, reader.pyramid(tree.text(file), file).units) for id, file in of_our_topics("*.pyr"))
