"""A table of runs: whose its rows are, and which column is the prediction and not the gold beside it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Cells, Table, as_texts
from data_readers.formats.cells import as_list
from data_readers.formats.checks import quoted, tidy
from data_readers.formats.columns import Column, Layout, Named, listed, roles_of
from data_readers.formats.ids import rows_by_system
from data_readers.formats.labels import MEANINGS, spelling
from data_readers.runs.findings import Findings
from data_readers.runs.items import Items
from tacbench.errors import TacbenchError, unknown
from tacbench.support.unspaced import word_count

SETTINGS = ("id", "prediction", "score", "system", "team")
BARE = "prediction"  # the one column of a list, or of a file with an answer a line
NUMBERED_LABEL = re.compile(r"[012]|label\d")


class Part(NamedTuple):
    """One system's rows."""

    table: Table
    prediction: Column
    findings: Findings
    doubt: TacbenchError | None  # to raise if the column equals the gold, since another may be the run


def run_layout(of_pairs: bool, named: Named) -> Layout:
    """The role `maybe` holds the names that both a prediction and gold go by."""
    if strays := [role for role in named or () if role not in SETTINGS]:
        raise unknown("key in columns", strays[0], SETTINGS)
    runs, pairs, topics = map(roles_of, ("runs", "pairs", "topics"))
    inputs = pairs if of_pairs else topics
    # Of two columns, `label` is the one that may be a prediction, and `gold_label` the one that is not.
    maybe = [*runs["label"], ["label", "labels"], *pairs["label"]] if of_pairs else runs["summary"]
    own = {name: runs[name] for name in ("prediction", "score", "team", "remark")}
    return Layout.of({**inputs, **own, "system": topics["system"], "maybe": maybe}, named, "columns")


def by_id(table: Table, items: Items) -> Table:
    """One JSON object whose keys are ids is a run, and not a record."""
    ids = list(table.columns)
    if len(table) != 1 or 2 * sum(items.finder.find(id) is not None for id in ids) <= len(ids):
        return table
    return Table(table.source, {"id": ids, BARE: [table.columns[id][0] for id in ids]}, ids, "key")


def parts(table: Table, name: str, layout: Layout, items: Items) -> Iterator[Part]:
    """A run is called `name`, unless a column names it."""
    named = layout.find(table, "prediction")
    if items.kind == "pair" and ("score" in layout.named or not layout.every(table, "maybe")):
        named = named or layout.find(table, "score")
    prediction, doubt = (named, None) if named else _by_its_look(table, layout, items)
    if prediction.name == items.origin.reference_column and items.came_from(table):
        problem = f"'{prediction.name}' cannot be both the run and its references, among {listed(table)}"
        raise table.fault(None, f"{problem}; give --references FILE, or {layout.option('prediction')}")
    systems, teams = rows_by_system(table, layout), layout.find(table, "team")
    for system, rows in systems.items():
        findings = Findings(system or name, table.source)
        if len(table.columns) > 1 and table.columns.keys() - {"id", INDEX} != {BARE}:
            findings.read.append(f"the column '{prediction.name}'")
        own_teams = sorted({tidy(str(teams.cells[row] or "")) for row in rows} - {""}) if teams else []
        if len(own_teams) > 1:
            problem = f"run {findings.name} has the teams {quoted(own_teams)}, and no column names systems"
            findings.fault(layout.unclear(table, "system", problem))
        findings.team = "".join(own_teams[:1])
        if len(systems) == 1:
            yield Part(table, prediction, findings, doubt)
        else:
            cells = [prediction.cells[row] for row in rows]
            yield Part(table.take(rows), Column(prediction.name, cells), findings, doubt)


def _by_its_look(table: Table, layout: Layout, items: Items) -> tuple[Column, TacbenchError | None]:
    """For a table with no column that is named as a prediction. It also gives `Part.doubt`."""
    of_pairs = items.kind == "pair"
    could_be_run: Callable[[Cells], bool] = _holds_labels if of_pairs else _holds_phrases
    maybe = layout.every(table, "maybe") or _lone_text(table, layout, items)
    if not maybe:
        raise layout.unclear(table, "prediction", f"has no prediction column, only {listed(table)}")
    chosen, *alike = maybe
    strange = [
        name for name in table.columns if not (name == INDEX or layout.knows(name) or items.column(name))
    ]
    if (system := layout.find(table, "system")) and "" in rows_by_system(table, layout):
        strange.append(system.name)
    others = [
        *strange,
        *(own.name for own in alike if own.cells != chosen.cells and fold(own.name) != "summary"),
    ]

    def either(rival: str) -> TacbenchError:
        values = list(dict.fromkeys(as_texts(table.columns[rival])))
        holding = f" (which holds {quoted(values, 4)})" if of_pairs else ""
        problem = f"either '{chosen.name}' or '{rival}'{holding} could be the system's output"
        return layout.unclear(table, "prediction", f"{problem}, among {listed(table)}")

    if rivals := [name for name in others if could_be_run(table.columns[name])]:
        raise either(rivals[0])
    return chosen, either(strange[0]) if strange else None


def _lone_text(table: Table, layout: Layout, items: Items) -> list[Column]:
    """`text` is a summary where it stands alone, and an article anywhere else."""
    about = {INDEX, *(column.name for role in SETTINGS for column in layout.every(table, role))}
    rest = [Column(name, cells) for name, cells in table.columns.items() if name not in about]
    if items.kind == "pair" or [fold(column.name) for column in rest] != ["text"]:
        return []
    return [] if tidy(str(rest[0].cells[0])) in (items.column("text") or ()) else rest


def _holds_labels(cells: Cells) -> bool:
    spelt = set(map(spelling, set(as_texts(cells)))) - {""}
    return not spelt.isdisjoint(MEANINGS) or (len(spelt) > 1 and all(map(NUMBERED_LABEL.fullmatch, spelt)))


def _holds_phrases(cells: Cells) -> bool:
    texts = {text for cell in cells for text in as_list(cell) if isinstance(text, str)}
    return any(word_count(text) > 1 and any(map(str.isalpha, text)) for text in texts)
