"""What the scorers of entailment runs share."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from tacbench.errors import TacbenchError
from tacbench.model import Counts, Floats, Label, PairId, Split
from tacbench.scoring.significance import ratio

Rows: TypeAlias = list[dict[str, object]]


def gold_labels(split: Split) -> Mapping[PairId, Label]:
    if split.gold is None:
        raise TacbenchError("this split has no gold labels, so it cannot be scored; use a labelled copy")
    if not any(topic.hypotheses for topic in split.topics):
        raise TacbenchError("this scorer needs an entailment corpus; choose another with scorer=")
    return split.gold.labels


def check_ids(split: Split, ids: Iterable[PairId]) -> None:
    if not (ids := list(ids)):
        return
    hypotheses = {(topic.id, hypothesis.id) for topic in split.topics for hypothesis in topic.hypotheses}
    passages = {
        (topic.id, document.id, document.passage_id(index))
        for topic in split.topics
        for document in topic.documents
        for index in range(len(document.passages))
    }
    for id in ids:
        topic, hypothesis, document, passage = id
        if (topic, hypothesis) not in hypotheses or (topic, document, passage) not in passages:
            where = f"topic {topic}, hypothesis {hypothesis}, document {document}, passage {passage}"
            name = f"pair {topic}" if id == PairId.of_pair(topic) else where
            raise TacbenchError(f"the run answers for {name}, which this split lacks; check the corpus")


def f_measure(precision: Floats, recall: Floats) -> Floats:
    return ratio(2 * precision * recall, precision + recall)


def precision_recall_f1(totals: Counts, columns: str, name: str) -> dict[str, Floats]:
    """The measures `name`_precision, _recall and _f1, from `columns`_hits, _returned and _relevant."""
    hits, returned, relevant = (totals[f"{columns}_{part}"] for part in ("hits", "returned", "relevant"))
    return {
        f"{name}_precision": ratio(hits, returned),
        f"{name}_recall": ratio(hits, relevant),
        f"{name}_f1": ratio(2 * hits, returned + relevant),
    }
