"""ContractNLI as a search task: find the spans of a contract that entail each of its hypotheses."""

from pathlib import Path

from msgspec import Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.records import fold, parse_json
from data_readers.formats.checks import Expected, check_counts, check_unique, tidy
from tacbench.errors import bad_input
from tacbench.model import Corpus, Document, Gold, Hypothesis, Label, PairId, Split, Task, Topic

EXPECTED = {"dev": {"topics": 61, "pairs": 86734}, "test": {"topics": 123, "pairs": 171037}}


class Finding(Struct):
    choice: str
    spans: list[int]


class AnnotationSet(Struct):
    annotations: dict[str, Finding]


class Contract(Struct):
    id: int | str
    text: str
    spans: list[tuple[int, int]]
    annotation_sets: tuple[AnnotationSet]


class Question(Struct):
    hypothesis: str


class Contracts(Struct):
    documents: list[Contract]
    labels: dict[str, Question]


def read(path: str | None = None, expected: Expected = EXPECTED) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. `expected=None` accepts any size."""
    tree = FileTree(locate(path, "contractnli"))
    splits = {name: _split(tree, tree.only(f"{name}.json")) for name in ("dev", "test")}
    return check_counts(Corpus(Task.SEARCH, splits), expected, tree.root)


def _split(tree: FileTree, path: Path) -> Split:
    data = parse_json(tree.text(path), path, Contracts)
    hypotheses = tuple(Hypothesis(id, tidy(question.hypothesis)) for id, question in data.labels.items())
    if not data.documents or not hypotheses:
        raise bad_input(path, None, "holds no contracts or no hypotheses; get a whole copy")
    check_unique(((str(c.id), f"contract {n}") for n, c in enumerate(data.documents, 1)), path, "contract")
    topics, labels = [], {}
    for contract in data.documents:
        id, findings = str(contract.id), contract.annotation_sets[0].annotations
        place = f"contract {id}"
        if not all(0 <= start <= end <= len(contract.text) for start, end in contract.spans):
            raise bad_input(path, place, "a span lies outside the text; get a whole copy")
        if odd := sorted(findings.keys() ^ data.labels.keys()):
            raise bad_input(path, place, f"hypothesis {odd[0]} is unknown or has no label; mend it")
        document = Document(id, tuple(tidy(contract.text[start:end]) for start, end in contract.spans))
        topics.append(Topic(id, (document,), hypotheses))
        for hypothesis, finding in findings.items():
            for span in _evidence(finding, len(contract.spans), path, place):
                labels[PairId(id, hypothesis, id, document.passage_id(span))] = Label.ENTAILMENT
    return Split(tuple(topics), Gold(labels))


def _evidence(finding: Finding, span_count: int, path: Path, place: str) -> list[int]:
    choice = fold(finding.choice)
    if choice not in ("entailment", "contradiction", "notmentioned"):
        problem = f"unknown label '{finding.choice}'; write Entailment, Contradiction or NotMentioned"
        raise bad_input(path, place, problem)
    if missing := [span for span in finding.spans if not 0 <= span < span_count]:
        raise bad_input(path, place, f"the gold names span {missing[0]}, which is missing; mend it")
    return finding.spans if choice == "entailment" else []
