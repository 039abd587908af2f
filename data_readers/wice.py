"""WiCE: claims from Wikipedia, each with the sentences of the web page that it cites."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.records import convert, json_records
from data_readers.formats.checks import Expected, check_counts, check_unique, tidy
from tacbench.errors import bad_input
from tacbench.model import Corpus, Document, Gold, Hypothesis, Label, PairId, Split, Task, Topic

EXPECTED: Mapping[str, Mapping[str, int]] = {"dev": {"topics": 349}, "test": {"topics": 358}}


class Meta(Struct):
    id: str
    claim_title: str


class Claim(Struct):
    claim: str
    evidence: list[str]
    label: Literal["supported", "partially_supported", "not_supported"]
    supporting_sentences: list[list[int]]
    meta: Meta


def read(
    path: str | None = None, task: Literal["pairs", "search"] = "pairs", expected: Expected = EXPECTED
) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. `expected=None` accepts any size.

    As pairs, the text is the whole page, and only a claim that it supports in full is entailed. As search,
    the task is to find the sentences that support a claim or a part of it; any one annotated set is right.
    """
    tree = FileTree(locate(path, "wice"))
    splits = {name: VIEWS[task](_claims(tree, tree.only(f"{name}.jsonl"))) for name in ("dev", "test")}
    corpus = Corpus(Task(task), splits, scorer="balanced" if task == "pairs" else None)
    return check_counts(corpus, expected, tree.root)


def _pairs(claims: Sequence[Claim]) -> Split:
    # Headings and menus have no full stop, so only a blank line keeps them apart.
    topics = (_topic(claim, ["\n\n".join(filter(None, map(tidy, claim.evidence)))]) for claim in claims)
    labels = {
        PairId.of_pair(claim.meta.id): Label.ENTAILMENT if claim.label == "supported" else Label.NO_ENTAILMENT
        for claim in claims
    }
    return Split(tuple(topics), Gold(labels))


def _search(claims: Sequence[Claim]) -> Split:
    labels, alternatives = dict[PairId, Label](), {}
    for claim in claims:
        id = claim.meta.id
        sets = [sorted(set(numbers)) for numbers in claim.supporting_sentences]
        passages = [[PairId(id, id, id, str(number + 1)) for number in numbers] for numbers in sets]
        labels |= {pair: Label.ENTAILMENT for pairs in passages for pair in pairs}
        if len(passages) > 1:
            alternatives[id, id] = tuple(frozenset(pair[2:] for pair in pairs) for pairs in passages)
    topics = (_topic(claim, [*map(tidy, claim.evidence)]) for claim in claims)
    return Split(tuple(topics), Gold(labels, alternatives=alternatives))


VIEWS = {"pairs": _pairs, "search": _search}


def _topic(claim: Claim, passages: Sequence[str]) -> Topic:
    id = claim.meta.id
    hypothesis = Hypothesis(id, tidy(claim.claim))
    return Topic(id, (Document(id, tuple(passages)),), (hypothesis,), group=claim.meta.claim_title)


def _claims(tree: FileTree, path: Path) -> list[Claim]:
    claims = [(convert(record, Claim, path), record.line) for record in json_records(tree.text(path), path)]
    if not claims:
        raise bad_input(path, None, "holds no claims; get a whole copy")
    check_unique(((claim.meta.id, line) for claim, line in claims), path, "claim")
    for claim, line in claims:
        named = {number for numbers in claim.supporting_sentences for number in numbers}
        if missing := named - set(range(len(claim.evidence))):
            raise bad_input(path, line, f"the gold names sentence {min(missing)}, which is missing; mend it")
    return [claim for claim, _ in claims]
