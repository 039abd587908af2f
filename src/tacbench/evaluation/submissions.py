"""Rows that no system of ours produced: anyone's runs, a corpus's submissions, the human summaries."""

from collections.abc import Iterator
from dataclasses import replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import ScorerSet
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Corpus, OutsideRun, Predictions, Split, Summary, Task


def result_of_run(variant: Variant, corpus: Corpus, scorer: ScorerSet) -> Result:
    run: OutsideRun = variant.system
    if run.predictions is None:
        more = f" ({len(run.faults) - 1} more; `tacbench check` lists them)" if run.faults[1:] else ""
        raise TacbenchError(run.faults[0] + more)
    split = corpus.splits[run.split]
    if split.gold is None and corpus.task is not Task.SUMMARIZATION:
        raise TacbenchError(
            f"the {run.split} split has no labels to score {run.name} against; give a labelled one"
        )
    result = _result(variant, run.predictions, run.split, split, scorer)
    return replace(result, notes=[*run.notes, *result.notes], team=run.team)


def results_of_corpus(
    name: str, split: Split, scorer: ScorerSet, failures: dict[str, TacbenchError]
) -> Iterator[Result]:
    """The runs that came with it, then each reference against the others, if every topic has two or more.

    A run whose files are faulty goes into `failures`.
    """
    for submission in split.gold.submissions if split.gold else ():
        label = f"{submission.id} ({submission.note})" if submission.note else submission.id
        try:
            summaries = {topic: Summary.of_text(text) for topic, text in submission.summaries.items()}
            assessed = scorer.count_assessments(split, submission)
        except TacbenchError as error:
            failures[label] = error
            continue
        result = _result(Variant(label, role=Role.SUBMISSION), summaries, name, split, scorer)
        yield replace(result, counts={**result.counts, **assessed}, declared_kind=submission.note)
    references = split.gold.references if split.gold else {}
    comparable = all(len(references.get(topic.id, ())) > 1 for topic in split.topics)
    if comparable and (counts := scorer.count_humans(split)):
        yield Result(Variant("human summaries", role=Role.HUMAN), name, counts)


def _result(variant: Variant, predictions: Predictions, name: str, split: Split, scorer: ScorerSet) -> Result:
    scored = scorer.score(split, predictions)
    return Result(
        variant, name, scored.counts, lambda: predictions, tables=scored.tables, notes=scored.remarks
    )
