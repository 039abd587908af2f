"""The papers' tables in their own shape, with ours beside them; their stand-ins; and their arithmetic."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tacbench.evaluation.evaluation import Evaluation
from tacbench.published.arithmetic import Arithmetic, checks
from tacbench.published.papers import Paper, PrintedCell, PrintedTable, papers
from tacbench.published.rerun import Ours, Rerun, our_figures
from tacbench.reporting.tables import views
from tacbench.reporting.tables.notes import table_notes
from tacbench.reporting.tables.table import Cell, Column, Marked, Style, Table
from tacbench.scoring.estimate import Estimate, value_of

CELL_COLUMNS = (
    *("table", "row", "column", "printed", "standing"),
    *("ours", "low", "high", "difference", "recomputed", "verdict"),
)
INTERVALS = "In brackets, our 95% interval."


def tables(rerun: Rerun) -> list[Table]:
    """The printed one, and ours on the paper's own corpus."""
    return [_comparison_table(rerun), *_form_tables(rerun)]


def _comparison_table(rerun: Rerun) -> Table:
    """Under each printed row stand ours and the difference, if its corpus is here."""
    table, ours = rerun.table, our_figures(rerun.table, rerun.evaluations)
    slips = {c.cell: c.recomputed for c in checks(papers()[table.paper]) if c.verdict is Arithmetic.SLIP}
    rows = [row for cells in _by_row(table.cells).values() for row in _compared(cells, slips, ours)]
    notes = [*table.notes, *_reported_notes(table)]
    notes += [f"Not run: {rerun.lacking[corpus]}" for corpus in table.stand_ins if corpus in rerun.lacking]
    if ours:
        notes.append(f"Ours is a re-implementation with today's tools, so expect differences. {INTERVALS}")
        notes += _run_notes([*rerun.evaluations.values()])
    notes += [f"Failed: {failure}" for failure in rerun.failures]
    columns = [Column("row", ""), Column("source", ""), *_columns(table.columns)] if rows else []
    return Table(table.name, f"{table.name}: {table.title}", columns, rows, notes)


def _compared(
    cells: Sequence[PrintedCell], slips: Mapping[PrintedCell, float], ours: Mapping[PrintedCell, Ours]
) -> Iterator[dict[str, Cell]]:
    source = "reported only" if all(cell.reported for cell in cells) else "printed"
    yield {"row": cells[0].row, "source": source, **{cell.column: cell.printed for cell in cells}}
    if corrected := {cell.column: _like(cell, slips[cell]) for cell in cells if cell in slips}:
        yield {"source": "corrected", **corrected}
    if own := [cell for cell in cells if cell in ours]:
        marked = {cell.column: "reported only" for cell in cells if cell.reported}
        yield {"source": "ours", **marked, **{c.column: _like(c, ours[c]) for c in own}}
        yield {
            "source": "difference",
            **{c.column: _like(c, value_of(ours[c]) - c.value, "change") for c in own},
        }


def stand_in_tables(rerun: Rerun) -> list[Table]:
    """No printed figure appears in these. They have the paper's shape if the stand-in can fill it."""
    table, evaluations = rerun.table, [*rerun.stand_ins.values()]
    if not evaluations:
        return []
    corpus = evaluations[0].corpus.name
    name, title = f"{table.name}_stand_in", f"Stand-in for {table.name}, not a reproduction"
    notes = [f"The same experiment on {corpus}. Its scores cannot be compared with the printed ones."]
    notes += [
        f"A better stand-in: {why}" for other, why in rerun.lacking.items() if other not in table.stand_ins
    ]
    ours = our_figures(table, rerun.stand_ins)
    rows: list[dict[str, Cell]] = [
        {"row": row, **{cell.column: _like(cell, ours[cell]) for cell in cells}}
        for row, cells in _by_row(list(ours)).items()
    ]
    if len(rows) < 2 or len(ours) < sum(cell.is_rerunnable for cell in table.cells):
        return _own_tables(evaluations, name, title, notes)
    columns = [Column("row", ""), *_columns([c for c in table.columns if any(c in row for row in rows)])]
    unit = " (%)" if all(cell.percent for cell in ours) else ""
    return [
        Table(name, f"{title}: {corpus}{unit}", columns, rows, [*notes, INTERVALS, *_run_notes(evaluations)])
    ]


def _form_tables(rerun: Rerun) -> list[Table]:
    """Where no printed cell can be run again, the experiment still gives a table of the same kind."""
    table, evaluations = rerun.table, [*rerun.evaluations.values()]
    if any(cell.is_rerunnable for cell in table.cells):
        return []
    return _own_tables(evaluations, f"{table.name}_ours", f"Ours for {table.name}", ())


def arithmetic_table(paper: Paper, chosen: Sequence[PrintedTable]) -> Table:
    """Lists the checked cells that do not come out exactly."""
    keys = {table.key for table in chosen}
    done = [check for check in checks(paper) if check.cell.table in keys]
    rows: list[dict[str, Cell]] = [
        {
            "cell": f"{check.cell.table}: {check.cell.row}, {check.cell.column}",
            "printed": check.cell.printed,
            "recomputed": _like(check.cell, check.recomputed),
            "verdict": str(verdict),
            "working": check.working,
        }
        for verdict in (Arithmetic.SLIP, Arithmetic.UNATTAINABLE, Arithmetic.ROUNDING)
        for check in done
        if check.verdict is verdict
    ]
    tally = Counter(check.verdict for check in done)
    counts = ", ".join(
        f"{verdict} {tally[verdict]}"
        for verdict in Arithmetic
        if tally[verdict] or verdict is Arithmetic.SLIP
    )
    notes = [f"{len(done)} cells checked: {counts}." if done else "No cell follows from the others."]
    notes += [note for key, note in paper.errata.items() if key in keys]
    columns = [
        Column("cell", "Cell"),
        Column("printed", "Printed", "decimal"),
        Column("recomputed", "Recomputed", "decimal"),
        Column("verdict", "Verdict"),
        Column("working", "Working"),
    ]
    return Table(
        f"{paper.name}_arithmetic",
        f"{paper.name}: the paper's arithmetic",
        columns if rows else [],
        rows,
        notes,
    )


def cell_rows(rerun: Rerun) -> Iterator[dict[str, object]]:
    """Every printed cell, with our figures in its units."""
    table, ours = rerun.table, our_figures(rerun.table, rerun.evaluations)
    checked = {check.cell: check for check in checks(papers()[table.paper])}
    for cell in (cell for cell in table.cells if cell.standing):
        figures: dict[str, float] = {}
        if (own := ours.get(cell)) is not None:
            figures = {"ours": value_of(own), "difference": value_of(own) - cell.value}
            figures |= {"low": own.low, "high": own.high} if isinstance(own, Estimate) else {}
        if check := checked.get(cell):
            figures["recomputed"] = check.recomputed
        yield {
            **{"table": table.name, "row": cell.row, "column": cell.column, "printed": cell.printed},
            **{"standing": cell.standing, "verdict": check and check.verdict},
            **{key: figure * cell.scale for key, figure in figures.items()},
        }


def _own_tables(
    evaluations: Sequence[Evaluation], name: str, title: str, notes: Sequence[str]
) -> list[Table]:
    own = [table for evaluation in evaluations for table in views.tables(evaluation)]
    return [
        replace(
            table,
            name=f"{name}_{table.name}" if number else name,
            title=f"{title}: {table.title}",
            notes=[*notes, *table.notes] if not number else table.notes,
        )
        for number, table in enumerate(own)
    ]


def _reported_notes(table: PrintedTable) -> Iterator[str]:
    for reason in dict.fromkeys(cell.reported for cell in table.cells if cell.reported):
        own = [cell for cell in table.cells if cell.reported == reason]
        rows = [row for row, cells in _by_row(table.cells).items() if all(cell in own for cell in cells)]
        rest = [cell for cell in own if cell.row not in rows]
        columns = [c for c in table.columns if all(cell.reported for cell in table.cells if cell.column == c)]
        places = [*rows, *(cell.column if cell.column in columns else cell.row for cell in rest)]
        where = "every cell" if len(own) == len(table.cells) else ", ".join(dict.fromkeys(places))
        yield f"Reported only ({reason}): {where}."


def _run_notes(evaluations: Sequence[Evaluation]) -> list[str]:
    """An experiment's first two notes are about its own table's columns."""
    return [*dict.fromkeys(note for each in evaluations for note in table_notes(each, tested=False)[2:])]


def _by_row(cells: Sequence[PrintedCell]) -> Mapping[str, list[PrintedCell]]:
    return {cell.row: [other for other in cells if other.row == cell.row] for cell in cells}


def _columns(names: Sequence[str]) -> list[Column]:
    return [Column(name, name, "decimal") for name in names]


def _like(cell: PrintedCell, figure: Ours, style: Style = "decimal") -> Marked:
    """In the cell's units and to its places, which some papers cut short in a percentage."""
    scaled = (
        Estimate(*(own * cell.scale for own in figure))
        if isinstance(figure, Estimate)
        else figure * cell.scale
    )
    return Marked(scaled, style=style, digits=2 if cell.percent else cell.places)
