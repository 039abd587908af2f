"""A table of runs: whose its rows are, which split they answer, and which column holds the answers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Cells, Table, as_texts, with_named_rows
from data_readers.formats.checks import quoted, tidy
from data_readers.formats.columns import Field, Layout, Named, listed, roles_of
from data_readers.formats.ids import id_columns, id_texts, rows_by_system
from data_readers.formats.labels import SCORE
from data_readers.formats.splits import tables_by_split
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Items
from tacbench.errors import unknown
from tacbench.model import Corpus

SETTINGS = ("id", "prediction", "score", "system", "team", "split")
BARE = "prediction"  # the one column of a list, or of a file with an answer a line


@dataclass(frozen=True)
class Against:
    """What runs are read against."""

    corpus: Corpus
    split: str
    layout: Layout

    @cached_property
    def items(self) -> Items:
        return Items(self.corpus.splits[self.split], "pair" if self.corpus.task.is_of_pairs else "topic")


class RunRows(NamedTuple):
    """One system's rows in one split, with the names of its columns. Either name may be empty."""

    table: Table
    prediction: str
    score: str
    items: Items
    findings: RunFindings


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


def run_rows(table: Table, name: str, against: Against) -> Iterator[RunRows]:
    """Those of each system. Scores for the dev split are given too, as a threshold can be tuned on them."""
    layout, items = against.layout, against.items
    table = with_named_rows(_by_id(table, items))
    columns = _answer_columns(table, layout, items)
    prediction, score = (column.name if column else "" for column in columns)
    if prediction and prediction == items.origin.reference_column and items.came_from(table):
        problem = f"'{prediction}' cannot be both the run and its references, among {listed(table)}"
        raise table.fault(None, f"{problem}; give --references FILE, or {layout.option('prediction')}")
    is_bare = len(table.columns) == 1 or table.columns.keys() - {"id", INDEX} == {BARE}
    read = [f"the column '{column.name}'" for column in columns if column and not is_bare]
    table = replace(table, columns={**table.columns, **dict(filter(None, columns))})
    wanted = {against.split: items}
    if score and "dev" in against.corpus.splits:
        wanted["dev"] = replace(against, split="dev").items
    systems = rows_by_system(table, layout)
    for system, rows in systems.items():
        tables = _by_split(table.take(rows) if len(systems) > 1 else table, against)
        for split in filter(tables.__contains__, wanted):
            findings = RunFindings(name, table.source, system, len(systems) > 1, split, read=[*read])
            _note_team(tables[split], layout, findings)
            yield RunRows(tables[split], prediction, score, wanted[split], findings)


def _by_id(table: Table, items: Items) -> Table:
    """One JSON object whose keys are ids is a run, and not a record."""
    ids = [name for name in table.columns if name != INDEX]
    if len(table) != 1 or 2 * sum(items.finder.find(id) is not None for id in ids) <= len(ids):
        return table
    return Table(table.source, {"id": ids, BARE: [table.columns[id][0] for id in ids]}, ids, "key")


def _answer_columns(table: Table, layout: Layout, items: Items) -> tuple[Field | None, Field | None]:
    """Of the answers and of the scores. A score beside labels may be their confidence, so must be named."""
    prediction, score = layout.find(table, "prediction"), layout.find(table, "score")
    if "score" in layout.named and (prediction or score):
        return prediction, score
    if prediction:
        return prediction, None
    maybe = layout.every(table, "maybe")
    if score and items.kind == "pair" and (not maybe or "prediction" in layout.named):
        return None, score
    if not maybe:
        raise layout.unclear(table, "prediction", f"has no prediction column, only {listed(table)}")
    _refuse_rivals(table, maybe, layout, items)
    return maybe[0], None


def _refuse_rivals(table: Table, maybe: list[Field], layout: Layout, items: Items) -> None:
    """`label` or `summary` may be the gold, if an unknown column could be the output."""
    chosen, of_pairs = maybe[0], items.kind == "pair"
    rivals = [own for own in table.columns if not (own == INDEX or layout.knows(own) or items.column(own))]
    rivals += [own.name for own in maybe if own.cells != chosen.cells and fold(own.name) != "summary"]
    roles = ["system"] * ("" in rows_by_system(table, layout)) + ["score"] * of_pairs
    rivals += [column.name for role in roles for column in layout.every(table, role)]
    if rival := next((name for name in rivals if of_pairs or not _are_numbers(table.columns[name])), None):
        problem = f"either '{chosen.name}' or '{rival}' could be the system's output, among {listed(table)}"
        scores = ", or a column of scores with columns.score=" if of_pairs else ""
        raise table.fault(None, f"{problem}; name the right one with {layout.option('prediction')}{scores}")


def _are_numbers(cells: Cells) -> bool:
    return all(map(SCORE.fullmatch, filter(None, as_texts(cells))))


def _by_split(table: Table, against: Against) -> dict[str, Table]:
    """A table that is too long for the split may cover others too."""
    if len(table) <= len(against.items.ids) and "split" not in against.layout.named:
        return {against.split: table}
    tables = tables_by_split(table, against.layout) or _by_home(table, against)
    if tables and against.split not in tables:
        raise table.fault(None, f"has no rows of the {against.split} split; add them, or choose splits=")
    return tables or {against.split: table}


def _by_home(table: Table, against: Against) -> dict[str, Table]:
    """By ids that no two splits share or, without ids, by the rows of the one table that held the splits."""
    keys = id_columns(table, against.layout)
    items = {name: replace(against, split=name).items for name in against.corpus.splits}
    ours = {name: own.ids if keys else own.origin.rows for name, own in items.items()}
    homes: dict[object, str] = {key: name for name in ours for key in ours[name]}
    if len(homes) < sum(map(len, ours.values())) or not (keys or len(homes) == len(table)):
        return {}
    rows = defaultdict(list)
    for row, key in enumerate(id_texts(keys[0].cells) if keys else range(len(table))):
        rows[homes.get(key, against.split)].append(row)
    return {name: table.take(own) for name, own in rows.items()} if len(rows) > 1 else {}


def _note_team(table: Table, layout: Layout, findings: RunFindings) -> None:
    column = layout.find(table, "team")
    teams = sorted(set(map(tidy, set(as_texts(column.cells)))) - {""}) if column else []
    if len(teams) > 1:
        problem = f"one run has the teams {quoted(teams)}, and no column names systems"
        findings.fault(layout.unclear(table, "system", problem))
    findings.team = "".join(teams[:1])
