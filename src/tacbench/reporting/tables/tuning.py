"""The tables of a grid, and of `tacbench tune`."""

from collections.abc import Iterator
from dataclasses import replace

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.tuning import Choice
from tacbench.evaluation.variants import setting_text
from tacbench.reporting.tables.columns import CHOSEN, THRESHOLD, VARIANT, cells_of, column_of, shown_measures
from tacbench.reporting.tables.notes import item_name
from tacbench.reporting.tables.table import Cell, Column, Table, filled_table
from tacbench.scoring.measure import label_of


def grid_tables(evaluation: Evaluation) -> Iterator[Table]:
    """Each point of the grids, with its score where it was chosen from."""
    trials = [trial for result in evaluation.results for trial in result.trials]
    before = [VARIANT, Column("split", "Split")]
    after = [*_objective_columns(evaluation), column_of(evaluation.main), THRESHOLD]
    taken = {column.key for column in (*before, *after)}
    settings = {
        name: Column(f"system.{name}" if name in taken else name, name)
        for trial in trials
        for name in trial.outcomes[0].chosen
    }
    rows = [
        {"split": trial.split, **_cells(evaluation, trial)}
        | {settings[name].key: setting_text(value) for name, value in trial.outcomes[0].chosen.items()}
        for trial in trials
    ]
    columns = [*before, *settings.values(), *after]
    yield from [filled_table("grid", f"{evaluation.corpus.name}: grid", columns, rows)] if rows else []


def tuning_tables(choice: Choice) -> Iterator[Table]:
    """The grid, if there is one, then what the choice scores where it was made and under cross-validation."""
    evaluation, split = choice.reported, choice.fitted.split
    yield from grid_tables(replace(evaluation, results=[choice.fitted]))
    rows = [
        _cells(evaluation, choice.fitted) | {"how": f"made on all {item_name(evaluation)}"},
        _cells(evaluation, choice.cross_validated) | {"how": "cross-validated", "chosen": None},
    ]
    measures = dict.fromkeys([*shown_measures(evaluation)[:3], evaluation.main])
    columns = [
        Column("how", "Choice"),
        *_objective_columns(evaluation),
        *map(column_of, measures),
        THRESHOLD,
        CHOSEN,
    ]
    notes = [
        "The cross-validated row is the figure to expect on new data: each fold repeats the whole choice."
    ]
    if split != "dev":
        notes.append(
            "There is no dev split, so the config is chosen on all topics: use it on other data only."
        )
    yield filled_table("tuning", f"{evaluation.corpus.name}, {split}: tuning", columns, rows, notes)


def _objective_columns(evaluation: Evaluation) -> list[Column]:
    """F-beta is no measure of the scorer's."""
    column = Column("objective", label_of(evaluation.objective.name), "percent")
    return [column] if evaluation.seeks_f_beta else []


def _cells(evaluation: Evaluation, result: Result) -> dict[str, Cell]:
    return cells_of(result, with_intervals=result.scores) | {"objective": evaluation.objective_of(result)}
