"""The rows that come with a corpus: its submitted runs, and the human summaries."""

from collections.abc import Iterator
from dataclasses import replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.counting import RunScorer
from tacbench.evaluation.outcome import Outcome
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Gold, Summary
from tacbench.running.output import Output
from tacbench.running.store import Run
from tacbench.support.sentences import mean_word_count


def results_of_corpus(scoring: RunScorer, split: str, failures: dict[str, TacbenchError]) -> Iterator[Result]:
    """Its runs, then each reference against the others, if every topic has two or more.

    A run whose files are faulty goes into `failures`.
    """
    items, scorer = scoring.items[split], scoring.scorer
    gold = items.split.gold or Gold()
    for submission in gold.submissions:
        name = f"{submission.id} ({submission.note})" if submission.note else submission.id
        try:
            summaries = {topic: Summary.of_text(text) for topic, text in submission.summaries.items()}
            assessed = scorer.count_assessments(items.split, submission)
        except TacbenchError as error:
            failures[name] = error
            continue
        run = Run(name, held={split: Output.of_outside(summaries, {})})
        outcome = scoring.outcome(run, split, [()])
        outcome = replace(outcome, counts={**outcome.counts, **assessed})
        yield replace(
            Result.of(Variant(name, run, role=Role.SUBMISSION), [outcome]), declared_kind=submission.note
        )
    comparable = all(len(gold.references.get(id, ())) > 1 for id in items.places)
    if comparable and (counts := scorer.count_humans(items.split)):
        run = Run("human summaries", held={split: Output()})
        words = mean_word_count([text for own in gold.references.values() for text in own.values()])
        yield Result.of(
            Variant(run.name, run, role=Role.HUMAN), [Outcome(run, split, items, scorer, counts, words=words)]
        )
