"""What a reader must know to read an evaluation's scores rightly."""

from collections.abc import Iterator, Sequence

from tacbench.evaluation.results import Decided, Evaluation, Result
from tacbench.evaluation.variants import Role
from tacbench.model import Gold, Task
from tacbench.running.shards import Learning, fold_count
from tacbench.scoring.groups import describe_groups
from tacbench.scoring.intervals import INTERVAL_METHOD

MOST_ROW_NOTES = 8
TESTS = (
    "p: a paired randomization test of this row alone, which is also what the interval is for. "
    "Holm p: corrected for the number of rows tested."
)


def table_notes(evaluation: Evaluation, tested: bool = True) -> list[str]:
    split = evaluation.splits[-1]
    results, topics = evaluation.on(split), evaluation.corpus.splits[split].topics
    notes = [f"{describe_groups(topics)}; 95% {INTERVAL_METHOD} interval."]
    comparisons = [c for result in results if tested and (c := result.comparison) and not c.contribution]
    if against := list(dict.fromkeys(comparison.against for comparison in comparisons)):
        notes[0] += (
            f" p: {evaluation.measure} against {against[0] if len(against) == 1 else 'its own system'}"
        )
        notes[0] += "; Holm p allows for the number of rows tested." if comparisons[1:] else "."
    notes += [*evaluation.corpus.notes, *row_notes(results), *_choices(evaluation)]
    if "seconds" in evaluation.options.measures:
        notes.append("CPU s leaves out cached parses and model answers, and work shared with the rows above.")
    notes += [
        *evaluation.notes,
        *(note for result in results if result.run for note in result.run.system.notes),
    ]
    notes += [f"{name} failed: {why}" for name, why in evaluation.failures.items()]
    return [*dict.fromkeys(notes), f"Scorer: {evaluation.scorer.signature}"]


def item_name(evaluation: Evaluation) -> str:
    return "pairs" if evaluation.corpus.task in (Task.PAIRS, Task.THREE_WAY) else "topics"


def row_notes(results: Sequence[Result]) -> list[str]:
    """Of many rows, only those with the most to say, since every run has a note on how it was read."""
    noted = [result for result in results if result.notes]
    few = sorted(noted, key=lambda result: -len(result.notes))[: MOST_ROW_NOTES // 2]
    is_many = len(noted) > MOST_ROW_NOTES
    lines = [f"{r.variant.name}: {' '.join(map(_sentence, r.notes))}" for r in (few if is_many else noted)]
    return [*lines, f"The table `notes` has the notes on all {len(noted)} rows."] if is_many else lines


def _sentence(note: str) -> str:
    return note if note.endswith(".") else f"{note}."


def _choices(evaluation: Evaluation) -> Iterator[str]:
    """How thresholds and settings were chosen, and which row dev prefers."""
    name = evaluation.splits[-1]
    split, results = evaluation.corpus.splits[name], evaluation.on(name)
    learners = [r.variant.name for r in results if r.learning in (Learning.OPTIONAL, Learning.REQUIRED)]
    is_alone = name == "dev" or len(evaluation.corpus.splits) == 1
    if learners and is_alone and split.gold not in (None, Gold()):
        folds = fold_count(split.topics, evaluation.options.folds)
        yield from [f"{learners[0]} learns, so it is cross-validated in {folds} folds."] if folds > 1 else []
    if any(result.decided is Decided.BY_OTHER_FOLDS for result in results):
        yield f"Thresholds are cross-validated in {fold_count(split.topics, evaluation.options.folds)} folds."
    elif objective := next((result.tuned.objective for result in results if result.tuned), None):
        caveat = ", so dev figures are optimistic" if name == "dev" else ""
        yield f"Thresholds are tuned on dev for {objective}{caveat}."
    if own := [r.variant.name for r in results if r.judgements and r.decided is Decided.AS_GIVEN]:
        yield f"The labels of {', '.join(own)} are the system's own, with no threshold."
    if any("choices" in result.tables for result in results):
        yield "Settings are chosen leave-one-topic-out; Chosen gives the commonest choice."
    rivals = [r for r in evaluation.on("dev") if _competes(r) and evaluation.measure in r.scores]
    if name == "test" and len(rivals) > 1:
        yield f"Best on dev: {max(rivals, key=lambda result: result.value(evaluation.measure)).variant.name}."


def _competes(result: Result) -> bool:
    is_other = result.variant.role in (Role.BASELINE, Role.SAVED) or result.learning is Learning.ORACLE
    return bool(result.variant.recipe) and not is_other
