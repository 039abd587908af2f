"""Rows that no system of ours produced: anyone's run files, a corpus's submissions, the human summaries."""

from collections.abc import Iterator
from dataclasses import replace

from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import Panel
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Predictions, Split, Summary


def outside_result(
    variant: Variant, predictions: Predictions, name: str, split: Split, scorer: Panel
) -> Result:
    counts, tables = scorer.count(split, predictions), scorer.tables(split, predictions)
    return Result(variant, name, counts, lambda: predictions, tables=tables)


def submission_results(name: str, split: Split, scorer: Panel, reference: str) -> Iterator[Result]:
    for submission in split.gold.submissions if split.gold else ():
        label = f"{submission.id} ({submission.note})" if submission.note else submission.id
        summaries = {topic: Summary.of_text(text) for topic, text in submission.summaries.items()}
        result = outside_result(
            Variant(label, Role.SUBMISSION, reference=reference), summaries, name, split, scorer
        )
        yield replace(result, counts={**result.counts, **scorer.count_assessments(split, submission)})


def human_results(name: str, split: Split, scorer: Panel) -> Iterator[Result]:
    """Each reference scored against the others, where every topic has two or more."""
    references = split.gold.references if split.gold else {}
    comparable = all(len(references.get(topic.id, ())) > 1 for topic in split.topics)
    if comparable and (counts := scorer.count_humans(split)):
        yield Result(Variant("human summaries", Role.HUMAN), name, counts)
