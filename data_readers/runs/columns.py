"""A table of runs: whose its rows are, which split they answer, and which column holds the answers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from data_readers.files.records import fold
from data_readers.files.table import INDEX, Cells, Table, as_texts
from data_readers.formats.cells import as_list
from data_readers.formats.checks import quoted, tidy
from data_readers.formats.columns import Column, Layout, Named, listed, roles_of
from data_readers.formats.ids import counts_rows, id_columns, id_texts, rows_by_system
from data_readers.formats.splits import tables_by_split
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Items
from tacbench.errors import unknown
from tacbench.model import Corpus, Task
from tacbench.support.unspaced import word_count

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
        of_pairs = self.corpus.task in (Task.PAIRS, Task.THREE_WAY)
        return Items(self.corpus.splits[self.split], "pair" if of_pairs else "topic")


class RunRows(NamedTuple):
    """One system's rows in one split, with the names of their columns. Either name may be empty."""

    table: Table
    prediction: str
    score: str
    against: Against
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
    table = _by_id(table, against)
    if (saved := table.columns.get(INDEX)) and not table.index and not counts_rows(id_texts(saved), 0, 1):
        table = replace(table, index=INDEX)
    prediction, score = _answer_columns(table, layout, items)
    if prediction and prediction.name == items.origin.reference_column and items.came_from(table):
        problem = f"'{prediction.name}' cannot be both the run and its references, among {listed(table)}"
        raise table.fault(None, f"{problem}; give --references FILE, or {layout.option('prediction')}")
    read = {column.name: column.cells for column in (prediction, score) if column}
    is_bare = len(table.columns) == 1 or table.columns.keys() - {"id", INDEX} == {BARE}
    table = replace(table, columns={**table.columns, **read})
    names = prediction.name if prediction else "", score.name if score else ""
    systems = rows_by_system(table, layout)
    for system, rows in systems.items():
        own = table if len(systems) == 1 else table.take(rows)
        for split, part in _by_split(own, against).items():
            if split == against.split or (score and split == "dev" and split in against.corpus.splits):
                findings = RunFindings(
                    name, table.source, system=system, is_one_of_several=len(systems) > 1, split=split
                )
                findings.read += [f"the column '{column}'" for column in read if not is_bare]
                _note_team(part, layout, findings)
                yield RunRows(
                    part,
                    *names,
                    against if split == against.split else replace(against, split=split),
                    findings,
                )


def _by_id(table: Table, against: Against) -> Table:
    """One JSON object whose keys are ids is a run, and not a record."""
    ids = [name for name in table.columns if name != INDEX]
    if len(table) != 1 or 2 * sum(against.items.finder.find(id) is not None for id in ids) <= len(ids):
        return table
    return Table(table.source, {"id": ids, BARE: [table.columns[id][0] for id in ids]}, ids, "key")


def _answer_columns(table: Table, layout: Layout, items: Items) -> tuple[Column | None, Column | None]:
    """Of the answers and of the scores. A score beside labels may be their confidence, so must be named."""
    prediction, score = layout.find(table, "prediction"), layout.find(table, "score")
    if "score" in layout.named and (prediction or score):
        return prediction, score
    if prediction:
        return prediction, None
    maybe = layout.every(table, "maybe") or _lone_text(table, layout, items)
    if score and items.kind == "pair" and (not maybe or "prediction" in layout.named):
        return None, score
    if not maybe:
        raise layout.unclear(table, "prediction", f"has no prediction column, only {listed(table)}")
    chosen, *alike = maybe
    strange = [
        name for name in table.columns if not (name == INDEX or layout.knows(name) or items.column(name))
    ]
    if (system := layout.find(table, "system")) and "" in rows_by_system(table, layout):
        strange.append(system.name)
    rivals = [
        *strange,
        *(own.name for own in alike if own.cells != chosen.cells and fold(own.name) != "summary"),
    ]
    if items.kind == "pair":
        rivals += [score.name] if score else []
    else:
        rivals = [name for name in rivals if _holds_phrases(table.columns[name])]
    if rivals:
        problem = (
            f"either '{chosen.name}' or '{rivals[0]}' could be the system's output, among {listed(table)}"
        )
        scores = ", or a column of scores with columns.score=" if items.kind == "pair" else ""
        raise table.fault(None, f"{problem}; name the right one with {layout.option('prediction')}{scores}")
    return chosen, None


def _lone_text(table: Table, layout: Layout, items: Items) -> list[Column]:
    """`text` is a summary where it stands alone, and an article anywhere else."""
    about = {INDEX, *(column.name for role in SETTINGS for column in layout.every(table, role))}
    rest = [Column(name, cells) for name, cells in table.columns.items() if name not in about]
    is_alone = items.kind == "topic" and [fold(column.name) for column in rest] == ["text"]
    return rest if is_alone and tidy(str(rest[0].cells[0])) not in (items.column("text") or ()) else []


def _holds_phrases(cells: Cells) -> bool:
    texts = {text for cell in cells for text in as_list(cell) if isinstance(text, str)}
    return any(word_count(text) > 1 and any(map(str.isalpha, text)) for text in texts)


def _by_split(table: Table, against: Against) -> dict[str, Table]:
    """A table too long for the split may cover others: by a column, or by ids that no two splits share."""
    layout, splits = against.layout, against.corpus.splits
    if len(table) <= len(against.items.ids) and "split" not in layout.named:
        return {against.split: table}
    tables = tables_by_split(table, layout)
    if not tables and len(splits) > 1 and (keys := id_columns(table, layout)):
        ids = {name: replace(against, split=name).items.ids for name in splits}
        homes = {id: name for name in ids for id in ids[name]}
        rows = defaultdict(list)
        for row, id in enumerate(
            id_texts(keys[0].cells) if len(homes) == sum(map(len, ids.values())) else ()
        ):
            rows[homes.get(id, against.split)].append(row)
        tables = {name: table.take(own) for name, own in rows.items()}
    if tables and against.split not in tables:
        raise table.fault(None, f"has no rows of the {against.split} split; add them, or choose splits=")
    return tables or {against.split: table}


def _note_team(table: Table, layout: Layout, findings: RunFindings) -> None:
    column = layout.find(table, "team")
    teams = sorted(set(map(tidy, set(as_texts(column.cells)))) - {""}) if column else []
    if len(teams) > 1:
        problem = f"one run has the teams {quoted(teams)}, and no column names systems"
        findings.fault(layout.unclear(table, "system", problem))
    findings.team = "".join(teams[:1])
