"""SummEdits: summaries with small edits, each labelled as consistent with its document or not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from msgspec import Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.records import convert, json_records
from data_readers.formats.checks import check_counts, check_unique, tidy
from tacbench.errors import bad_input, unknown
from tacbench.model import Corpus, Gold, Label, Limit, PairId, Split, Submission, Task, Topic

SIZES = {
    "scitldr": (115, 351),
    "qmsumm": (113, 318),
    "sales_call": (131, 389),
    "sales_email": (132, 481),
}  # of dev and test
SPLITS = {"evaluation": "dev", "test": "test"}
SCORERS = {"pairs": "balanced", "summarization": "faithfulness_words"}  # there are no references for ROUGE


class Edit(Struct):
    id: str
    doc: str
    summary: str
    label: Literal[0, 1]
    split: Literal["evaluation", "test"]


class Labelled(NamedTuple):
    pair: Topic
    is_consistent: bool


def read(
    path: str | None = None,
    domain: str | None = None,
    task: Literal["pairs", "summarization"] = "pairs",
    expected: bool | None = True,
) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. Without a `domain`, four are pooled.

    As pairs, a document entails each summary that is consistent with it. As summarization, the summaries are
    one submitted run, and `consistency` is 1 or 0. `expected=None` accepts any size.
    """
    tree = FileTree(locate(path, "summedits"))
    domains = [domain] if domain else list(SIZES)
    at_hand = [file.stem.removeprefix("summedits_") for file in tree.named("summedits_*.json")]
    if domain and at_hand and domain not in at_hand:
        raise unknown("domain", domain, at_hand)
    found: dict[str, list[Labelled]] = {}
    for name in domains:
        for split, labelled in _domain(tree, name):
            found.setdefault(split, []).append(labelled)
    splits = {name: VIEWS[task](found[name]) for name in SPLITS.values() if name in found}
    sizes = zip(SPLITS.values(), *(SIZES.get(name, ()) for name in domains), strict=False)
    counts: Mapping[str, Mapping[str, int]] = {name: {"topics": sum(each)} for name, *each in sizes}
    return check_counts(
        Corpus(Task(task), splits, scorer=SCORERS[task]), counts if expected else None, tree.root
    )


def _domain(tree: FileTree, domain: str) -> list[tuple[str, Labelled]]:
    """The edits of one document are a group. Its lines are kept, since they are a dialogue's turns."""
    file = tree.only(f"summedits_{domain}.json")
    edits = [(convert(record, Edit, file), record.line) for record in json_records(tree.text(file), file)]
    if not edits:
        raise bad_input(file, None, "holds no summaries; get a whole copy")
    check_unique(((edit.id, line) for edit, line in edits), file, "summary")
    groups: dict[str, str] = {}
    found = []
    for edit, _ in edits:
        text = "\n".join(map(tidy, edit.doc.strip().splitlines()))
        pair = Topic.of_pair(edit.id, text, tidy(edit.summary), domain=domain)
        group = groups.setdefault(text, f"{domain}-{len(groups) + 1}")
        found.append((SPLITS[edit.split], Labelled(replace(pair, group=group), edit.label == 1)))
    return found


def _pairs(edits: Sequence[Labelled]) -> Split:
    labels = {
        PairId.of_pair(pair.id): Label.ENTAILMENT if is_consistent else Label.NO_ENTAILMENT
        for pair, is_consistent in edits
    }
    return Split(tuple(edit.pair for edit in edits), Gold(labels))


def _summarization(edits: Sequence[Labelled]) -> Split:
    summaries = {pair.id: pair.hypotheses[0].text for pair, _ in edits}
    ratings = {pair.id: {"consistency": float(is_consistent)} for pair, is_consistent in edits}
    topics = tuple(replace(edit.pair, hypotheses=(), limit=Limit(100, stated=False)) for edit in edits)
    return Split(topics, Gold(submissions=(Submission("edited", summaries, ratings),)))


VIEWS = {"pairs": _pairs, "summarization": _summarization}
