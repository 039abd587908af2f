"""One file of text-hypothesis pairs: the XML of RTE-1 to RTE-5, or CSV, TSV or JSON Lines records."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from data_readers.files.records import Record, parse_records
from data_readers.files.xml import attribute, looks_like_xml, parse_xml, text_of
from data_readers.formats.checks import check_unique, tidy
from data_readers.formats.labels import THREE_WAY, meanings_in, spelling
from tacbench.errors import bad_input, unknown
from tacbench.model import Gold, Label, PairId, Split, Topic

COLUMNS = {
    "id": ["id", "pair_id", "idx", "index", "uid", "guid", "example_id"],
    "text": ["text", "premise", "sentence1", "t", "text1", "text_a", "sentence_a", "s1", "context"],
    "hypothesis": ["hypothesis", "sentence2", "h", "hyp", "text2", "text_b", "sentence_b", "s2", "claim"],
    "label": [
        *("label_text", "gold_label", "entailment_label", "label", "labels", "entailment", "gold"),
        *("entailment_judgment", "judgment", "judgement", "value", "class", "answer", "relation"),
        *("gold_answer", "verdict", "target", "truth", "entails", "entailed", "annotation"),
    ],
    "task": ["task"],
    "length": ["length"],
    "genre": ["genre"],
}
TAGS = ("task", "length", "genre")
NO_LABEL = ("", "-1")  # GLUE's test sets have -1


@dataclass(frozen=True)
class PairFormat:
    """What the user says of their files, where the files cannot say it themselves."""

    meanings: Mapping[str, Label | None] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)

    def spellings(self) -> dict[str, list[str]]:
        for name in self.columns.keys() - COLUMNS.keys():
            raise unknown("key in corpus.columns", name, COLUMNS)
        return COLUMNS | {name: [str(column)] for name, column in self.columns.items()}


def parse_pairs(text: str, path: Path, form: PairFormat | None = None) -> Split:
    form = form or PairFormat()
    if looks_like_xml(text):
        records = list(_xml_records(text, path))
    else:
        records = parse_records(text, path, form.spellings(), ("text", "hypothesis", *form.columns))
    if not records:
        raise bad_input(path, None, "holds no pairs; check that it is a file of texts and hypotheses")
    topics = [_topic(record, id, path) for record, id in zip(records, pair_ids(records), strict=True)]
    check_unique(((t.id, record.line) for t, record in zip(topics, records, strict=True)), path, "pair")
    labels = _labels(records, path, form)
    if labels is None:
        return Split(tuple(topics), None)
    kept = [(topic, label) for topic, label in zip(topics, labels, strict=True) if label]
    if not kept:
        raise bad_input(path, None, "corpus.labels skips every pair; give some label a meaning")
    return Split(tuple(t for t, _ in kept), Gold({PairId.of_pair(t.id): label for t, label in kept}))


def pair_ids(records: Sequence[Record]) -> list[str]:
    """The records' ids, or their numbers from 1. A column of 1.0, 2.0... is one of whole numbers."""
    values = (record.fields.get("id", number) for number, record in enumerate(records, 1))
    ids = ["" if value is None else tidy(str(value)) for value in values]
    return [id[:-2] for id in ids] if all(re.fullmatch(r"\d+[.,]0", id) for id in ids) else ids


def label_count(split: Split) -> int:
    """3 or 2 by the kind of labels, or 0 without any."""
    return 0 if split.gold is None else 2 if THREE_WAY.isdisjoint(split.gold.labels.values()) else 3


def _xml_records(text: str, path: Path) -> Iterator[Record]:
    for pair in parse_xml(text, path).iter("pair"):
        fields = {name: pair.get(name) for name in TAGS}
        fields["id"] = attribute(pair, path, "id")
        fields["label"] = next(filter(None, map(pair.get, ("entailment", "value", "label"))), None)
        for name, tag in (("text", "t"), ("hypothesis", "h")):
            parts = [child for child in pair if child.tag in (tag, name)]
            if len(parts) > 1:
                raise bad_input(path, parts[1].sourceline, f"a pair has a second <{tag}>; keep one")
            fields[name] = text_of(parts[0]) if parts else ""
        yield Record(pair.sourceline or 0, fields)  # type: ignore[arg-type]


def _topic(record: Record, id: str, path: Path) -> Topic:
    values = {}
    for name, value in record.fields.items():
        if isinstance(value, list | dict):
            raise bad_input(path, record.line, f"the {name} is a list or an object; make it one value")
        values[name] = "" if value is None else tidy(str(value))
    values["id"] = id
    for name in ("id", "text", "hypothesis"):
        if not values[name]:
            raise bad_input(path, record.line, f"a pair has no {name}; add it, or remove the pair")
    tags = {name: values[name] for name in TAGS if values.get(name)}
    return Topic.of_pair(values["id"], values["text"], values["hypothesis"], **tags)


def _labels(records: list[Record], path: Path, form: PairFormat) -> list[Label | None] | None:
    found = [(record.fields.get("label"), record.line) for record in records]
    names = [spelling(value) for value, _ in found]
    blank = [name in NO_LABEL and name not in form.meanings for name in names]
    if all(blank):
        return None
    if any(blank):
        problem = "this pair has no label, but others have; label it, or remove it"
        raise bad_input(path, records[blank.index(True)].line, problem)
    meanings = meanings_in(found, path, form.meanings)
    return [meanings[name] for name in names]
