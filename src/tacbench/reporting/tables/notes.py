"""What a reader must know to read an evaluation's scores rightly."""

from collections.abc import Iterator, Sequence

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.outcome import Decided
from tacbench.evaluation.results import Result
from tacbench.model import Gold, Task
from tacbench.running.shards import Learning, fold_count
from tacbench.scoring.groups import describe_groups

MOST_ROW_NOTES = 8
TESTS = "p: a paired test of this row alone. Holm p: corrected for the number of rows tested."
DETECTABLE = "Detectable: the least true difference that the test would find four times in five."


def table_notes(evaluation: Evaluation, tested: bool = True) -> list[str]:
    split, results = evaluation.split, evaluation.reported
    if evaluation.parts:
        notes = [f"The unweighted mean of {', '.join(part.corpus.name for part in evaluation.parts)}."]
    else:
        notes = [f"{describe_groups(evaluation.corpus.splits[split].topics)}."]
    notes.append("Brackets give 95% intervals.")
    found = evaluation.comparisons(split, evaluation.main).values() if tested else ()
    if against := [each.against for each in found if not each.contribution]:
        reference = "its own system" if len({*against}) > 1 else against[0]
        holm = "; Holm p allows for the number of rows tested" if against[1:] else ""
        notes[-1] += f" p: {evaluation.measure} against {reference}{holm}. {DETECTABLE}"
    if evaluation.parts:
        return notes
    notes += [*evaluation.corpus.notes, *row_notes(results), *_choices(evaluation)]
    if "seconds" in evaluation.options.measures:
        notes.append("CPU s leaves out cached parses and model answers, and work shared with the rows above.")
    notes += [
        *evaluation.notes,
        *(note for r in results for own in r.outcomes for note in own.run.system.notes),
    ]
    notes += [f"{name} failed: {why}" for name, why in evaluation.failures.items()]
    return [*dict.fromkeys(notes), f"Scorer: {evaluation.scorer.signature}"]


def item_name(evaluation: Evaluation) -> str:
    return "pairs" if evaluation.corpus.task.is_of_pairs else "topics"


def letters_test(evaluation: Evaluation) -> str:
    test = "a paired test" if evaluation.has_repeats else "a paired randomization test"
    return f"p < 0.05 in {test}, corrected over all pairs of runs"


def row_notes(results: Sequence[Result]) -> list[str]:
    """Of many rows, only those with the most to say, since every run has a note on how it was read."""
    noted = [result for result in results if result.notes]
    few = sorted(noted, key=lambda result: -len(result.notes))[: MOST_ROW_NOTES // 2]
    is_many = len(noted) > MOST_ROW_NOTES
    lines = [f"{r.name}: {' '.join(map(_sentence, r.notes))}" for r in (few if is_many else noted)]
    return [*lines, f"The table `notes` has the notes on all {len(noted)} rows."] if is_many else lines


def _sentence(note: str) -> str:
    return note if note.endswith(".") else f"{note}."


def _choices(evaluation: Evaluation) -> Iterator[str]:
    """How thresholds and settings were chosen, and which row dev prefers."""
    name, firsts = evaluation.split, {r.name: r.outcomes[0] for r in evaluation.reported}
    split = evaluation.corpus.splits[name]
    folds = fold_count(split.topics, evaluation.options.folds)
    learners = [row for row, own in firsts.items() if own.learning in (Learning.OPTIONAL, Learning.REQUIRED)]
    is_alone = name == "dev" or len(evaluation.corpus.splits) == 1
    if learners and is_alone and split.gold not in (None, Gold()) and folds > 1:
        yield f"{learners[0]} learns, so it is cross-validated in {folds} folds."
    decided = {how: [row for row, own in firsts.items() if own.decided is how] for how in Decided}
    if decided[Decided.ON_DEV]:
        caveat = ", so dev figures are optimistic" if name == "dev" else ""
        yield f"Thresholds are tuned on dev for {evaluation.objective.name}{caveat}."
    if rows := decided[Decided.BY_OTHER_FOLDS]:
        whose = f" of {', '.join(rows)}, which have no dev scores," if decided[Decided.ON_DEV] else ""
        yield f"Thresholds{whose} are cross-validated in {folds} folds."
    own = [row for row in decided[Decided.AS_GIVEN] if not firsts[row].run.is_outside]
    if own and evaluation.corpus.task is not Task.SUMMARIZATION:
        yield f"The labels of {', '.join(own)} are the system's own, with no threshold."
    if any("choices" in outcome.tables for outcome in firsts.values()):
        yield f"Settings are cross-validated in {folds} folds; Chosen gives the commonest choice."
    if evaluation.has_repeats:
        yield "A row of repeats gives their mean. Intervals and tests allow for both items and repeats."
    if name == "test" and (best := evaluation.best_on_dev):
        yield f"Best on dev: {best.name}."
