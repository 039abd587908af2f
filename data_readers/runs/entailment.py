"""RTE's submission files: a line for each pair, or XML that lists the entailing sentences."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from lxml import etree

from data_readers.files.archives import FileTree, read_input
from data_readers.files.folders import PAPERWORK, existing
from data_readers.files.records import Columns, Record, by_column, is_json_or_table, parse_records
from data_readers.files.xml import looks_like_xml, parse_xml
from data_readers.formats.checks import check_unique
from data_readers.formats.labels import MEANINGS, meanings_in, spelling
from data_readers.formats.pairs import COLUMNS, pair_ids
from data_readers.formats.search import XmlFile, read_entailing
from data_readers.runs.columns import PREDICTION, check_unambiguous, is_among
from tacbench.errors import bad_input
from tacbench.model import Answers, Gold, Label, PairId, Split, Task
from tacbench.support.files import write_atomically

SUFFIXES = {Task.PAIRS: ".txt", Task.THREE_WAY: ".txt", Task.SEARCH: ".xml", Task.NOVELTY: ".xml"}
OFFICIAL = {
    Task.PAIRS: {label: "YES" if label is Label.ENTAILMENT else "NO" for label in Label},
    Task.THREE_WAY: {label: label.upper().replace("_", " ") for label in Label},
}
PREDICTED = ("prediction", "predicted_label", "pred_label", "model_label", "y_pred", *PREDICTION)
RUN_COLUMNS = {
    "id": COLUMNS["id"],
    "label": [*PREDICTED, *COLUMNS["label"]],
}
KEY_COLUMNS = RUN_COLUMNS | {"label": [*COLUMNS["label"], *PREDICTED]}

RANKED = re.compile(r'\A[\s"]*+ranked[ \t]*+[:=]?[ \t]*+(\w*)[ \t",;]*+$', re.IGNORECASE | re.MULTILINE)
PLAIN_ID = re.compile(r'[^\s,;"#][^\s,;"]*+')
LINE = re.compile(
    rf"""(?: "((?:[^"]|"")*+)" | ({PLAIN_ID.pattern}) )
    [\s,;]++ "?( (?:not?\s+(?=entail))? [^\s,;"]++ )"?  # the label may hold a space
    (?: [\s,;]++ "?-?[\d.,]++(?:e[-+]?\d+)?"? )?  # RTE-1 adds a confidence
    [\s,;]*+""",
    re.VERBOSE | re.IGNORECASE,
)

log = logging.getLogger("tacbench")


def read_runs(path: Path, split: Split, task: Task) -> dict[str, Answers]:
    """The submissions in a file, a folder or an archive, by name. A pair that one omits stays unanswered."""
    tree = FileTree(existing(path), PAPERWORK)
    if not tree.files:
        raise bad_input(path, None, "holds no runs; check the path")
    return tree.by_name((file, file.stem, _run(tree.text(file), file, split, task)) for file in tree.files)


def read_key(path: Path, split: Split) -> Gold:
    """Gold labels in the form of a run, as NIST gave those of RTE-3's three-way task."""
    labels = _read_labels(read_input(path), path, split, Task.THREE_WAY, KEY_COLUMNS).labels
    if absent := [topic.id for topic in split.topics if PairId.of_pair(topic.id) not in labels]:
        raise bad_input(path, None, f"has no label for pair {absent[0]}; get a whole copy")
    return Gold(labels)


def write_run(answers: Answers, split: Split, task: Task, path: Path) -> None:
    content = _label_lines(answers, split, task) if task in OFFICIAL else _passage_xml(answers, split, path)
    write_atomically(path, content)


def _run(text: str, path: Path, split: Split, task: Task) -> Answers:
    if task not in OFFICIAL:
        return _read_passages(XmlFile(path, parse_xml(text, path)), split, task)
    answers, total = _read_labels(text, path, split, task, RUN_COLUMNS), len(split.topics)
    if missing := total - len(answers.labels):
        log.warning(f"{path} omits {missing} of {total} pairs, which count as wrong")
    return answers


def _read_labels(text: str, path: Path, split: Split, task: Task, columns: Columns) -> Answers:
    if looks_like_xml(text):
        raise bad_input(path, None, "is XML, but a run on pairs has a line for each: its id, then its label")
    header = RANKED.match(text)
    if header:
        if header[1].lower() not in ("yes", "no"):
            raise bad_input(path, header[0].count("\n") + 1, "write 'ranked: yes' or 'ranked: no'")
        text = "\n" * header[0].count("\n") + text[header.end() :]
    if is_json_or_table(text, columns, columns):
        records = parse_records(text, path, columns, columns)
        found = by_column(text, path, columns)
        if columns is RUN_COLUMNS and not any(is_among(name, PREDICTED) for name in found):
            check_unambiguous(found, COLUMNS["label"], _holds_labels, path)
    else:
        records = list(_lines(text, path))
    if not records:
        raise bad_input(path, None, "holds no answers; write a line for each pair: its id, then its label")

    ids = [(id, record.line) for id, record in zip(pair_ids(records), records, strict=True)]
    known = {topic.id for topic in split.topics}
    for id, line in ids:
        if id not in known:
            raise bad_input(path, line, f"this split has no pair '{id[:40]}'; check the corpus and the split")
    check_unique(ids, path, "pair")
    meanings = meanings_in(((record.fields["label"], record.line) for record in records), path, None)
    labels = {
        PairId.of_pair(id): label if task is Task.THREE_WAY else label.two_way
        for (id, _), record in zip(ids, records, strict=True)
        if (label := meanings[spelling(record.fields["label"])])
    }
    return Answers(labels, list(labels) if header and header[1].lower() == "yes" else ())


def _holds_labels(name: str, values: Sequence[Any]) -> bool:
    """Numbers may be labels too, unless the column is an index or has a known use."""
    spelt = set(map(spelling, values))
    worded = not spelt.isdisjoint(MEANINGS)
    if not name or is_among(name, chain(*COLUMNS.values())):
        return worded and is_among(name, COLUMNS["label"])
    return worded or {"0", "1"} <= spelt <= {"0", "1", "2"}


def _lines(text: str, path: Path) -> Iterator[Record]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line.strip(",;\t ") or line.startswith("#"):
            continue
        if not (found := LINE.fullmatch(line)):
            raise bad_input(path, number, "is not a pair's id followed by its label; mend the line")
        yield Record(number, {"id": found[2] or found[1].replace('""', '"'), "label": found[3]})


def _label_lines(answers: Answers, split: Split, task: Task) -> str:
    lines = [f"ranked: {'yes' if answers.ranking else 'no'}"]
    for pair in dict.fromkeys([*answers.ranking, *(PairId.of_pair(topic.id) for topic in split.topics)]):
        if pair in answers.labels:
            id = pair.topic if PLAIN_ID.fullmatch(pair.topic) else '"' + pair.topic.replace('"', '""') + '"'
            lines.append(f"{id} {OFFICIAL[task][answers.labels[pair]]}")
    return "\n".join(lines) + "\n"


def _read_passages(file: XmlFile, split: Split, task: Task) -> Answers:
    # In the novelty task an omitted hypothesis would pass for the answer "novel".
    whole = task is Task.NOVELTY
    returned = read_entailing(file, split.topics, every_topic=whole, every_hypothesis=whole)
    limited = {(t.id, h.id) for t in split.topics for h in t.hypotheses if h.candidates is not None}
    allowed = {pair.id for topic in split.topics for pair in topic.pairs()} if limited else set()
    for id, line in returned.items():
        if id[:2] in limited and id not in allowed and not (split.gold and id in split.gold.labels):
            sentence = f"sentence {id.passage} of {id.document}"
            raise bad_input(file.path, line, f"{sentence} is no candidate of its hypothesis; remove it")
    total = sum(len(topic.hypotheses) for topic in split.topics)
    if missing := total - sum(1 for _ in file.root.iter("h")):
        log.warning(f"{file.path} omits {missing} of {total} hypotheses, which count as having no sentences")
    return Answers(dict.fromkeys(returned, Label.ENTAILMENT))


def _passage_xml(answers: Answers, split: Split, path: Path) -> bytes:
    """Every topic and hypothesis is written, since an empty hypothesis is the answer "novel"."""
    returned = defaultdict(list)
    for id, label in answers.labels.items():
        if label is Label.ENTAILMENT:
            returned[id.topic, id.hypothesis].append(id)
    root = etree.Element("entailment_corpus")
    try:
        for topic in split.topics:
            parent = etree.SubElement(root, "TOPIC", t_id=topic.id)
            for hypothesis in topic.hypotheses:
                element = etree.SubElement(parent, "H", h_id=hypothesis.id)
                for id in sorted(returned[topic.id, hypothesis.id], key=_reading_order):
                    etree.SubElement(element, "text", doc_id=id.document, s_id=id.passage, evaluation="YES")
    except ValueError:
        raise bad_input(path, None, "an id holds a control character, which XML forbids; rename it") from None
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _reading_order(id: PairId) -> tuple[str, int, str]:
    return id.document, len(id.passage), id.passage
