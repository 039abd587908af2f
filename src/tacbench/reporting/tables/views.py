"""An experiment's main tables: its scores, its ablation and its comparison."""

from math import isnan

from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.tables.ablation import ablation_tables
from tacbench.reporting.tables.breakdowns import breakdown_tables
from tacbench.reporting.tables.columns import (
    CHOSEN,
    P_VALUES,
    THRESHOLD,
    VARIANT,
    cells_of,
    column_of,
    gap_style,
    measure_columns,
    title_of,
)
from tacbench.reporting.tables.notes import DETECTABLE, TESTS, item_name, table_notes
from tacbench.reporting.tables.table import Column, Table, filled_table


def tables(evaluation: Evaluation) -> list[Table]:
    """The tables that are printed: the scores, the ablation, and the breakdowns."""
    if not evaluation.splits:
        return []
    return [scores_table(evaluation), *ablation_tables(evaluation), *breakdown_tables(evaluation)]


def scores_table(evaluation: Evaluation) -> Table:
    split, main = evaluation.split, evaluation.main
    on_dev = {
        r.name: r.value(main.name) for r in evaluation.on("dev") if split == "test" and main.name in r.scores
    }
    tests = {name: own for name, own in evaluation.comparisons(split, main).items() if not own.contribution}
    columns = [
        VARIANT,
        *measure_columns(evaluation),
        Column("sd", "SD of repeats", main.scale),
        Column("dev", f"{main.label} on dev", main.scale),
        THRESHOLD,
        CHOSEN,
        *P_VALUES[: len(tests)],  # a single test has nothing to be corrected for
        Column("detectable", "Detectable", main.scale),
        *([Column("seconds", "CPU s", "seconds")] if "seconds" in evaluation.options.measures else []),
    ]
    rows = [
        {
            **cells_of(result, with_intervals=[main.name]),
            "sd": None if (score := result.scores.get(main.name)) is None or isnan(score.sd) else score.sd,
            "dev": on_dev.get(result.name),
            **{key: getattr(tests.get(result.name), key, None) for key in ("p", "p_corrected", "detectable")},
            "seconds": result.seconds,
        }
        for result in evaluation.reported
    ]
    return filled_table("results", title_of(evaluation), columns, rows, table_notes(evaluation))


def comparison_tables(evaluation: Evaluation) -> list[Table]:
    """Each row against its reference, with the topics that it wins, ties and loses."""
    main, split = evaluation.main, evaluation.split
    if not main.has_interval:
        raise TacbenchError(f"{main.name} is no sum over items, so it has no test; use `tacbench score`")
    if not (tests := evaluation.comparisons(split, main)) and not evaluation.failures:
        raise TacbenchError("there is only one run; name a second, or use `tacbench score`")
    columns = [
        VARIANT,
        column_of(main, "score"),
        *measure_columns(evaluation, [main])[1:],
        Column("reference", "Against"),
        Column("difference", "Difference", gap_style(main)),
        *P_VALUES,
        Column("detectable", "Detectable", main.scale),
        *(Column(key, key.title(), "count") for key in ("wins", "ties", "losses")),
        THRESHOLD,
    ]
    rows = [
        {**cells_of(r), "score": r.scores[main.name].estimate}
        | ({"reference": tests[r.name].against, **vars(tests[r.name])} if r.name in tests else {})
        for r in evaluation.reported
        if main.name in r.scores
    ]
    counted = f" Wins, ties and losses count {item_name(evaluation)}." * main.needs_threshold
    notes = [f"{TESTS} {DETECTABLE}{counted}", *table_notes(evaluation, tested=False)]
    asked = breakdown_tables(evaluation) if evaluation.options.breakdowns else ()
    return [filled_table("comparison", title_of(evaluation, "comparison"), columns, rows, notes), *asked]
