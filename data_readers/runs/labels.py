"""Runs on pairs: RTE's line for each pair, a label a line, or a table."""

import math
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from data_readers.files.delimited import delimited_table, find_header
from data_readers.files.records import fold
from data_readers.files.sources import Opener, Source, Text
from data_readers.files.table import Table, as_texts
from data_readers.files.xml import looks_like_xml
from data_readers.formats.checks import counted, tidy
from data_readers.formats.columns import Column, Layout
from data_readers.formats.labels import MEANINGS, SCORE, Meanings, read_labels, spelling
from data_readers.formats.pairs import pair_ids
from data_readers.runs.columns import BARE, Against, run_layout, run_rows
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Items
from data_readers.runs.matching import match
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Answers, Label, PairId, Split, Task

RANKED = re.compile(r'\A[\s"]*+ranked[ \t]*+[:=]?[ \t]*+(\w*)[ \t",;]*+$', re.IGNORECASE | re.MULTILINE)
PLAIN_ID = re.compile(r'[^\s,;"#][^\s,;"]*+')
LONE_LABEL = re.compile(r'"?([^\s,;"]+|[A-Za-z][A-Za-z ]+)"?[,;]*')
LINE = re.compile(
    rf"""(?: "((?:[^"]|"")*+)" | ({PLAIN_ID.pattern}) )
    [\s,;]++ "?(?: (-?\d++(?:\.0)?)"? |
        ( [^\s,;"\d][^\s,;"]*+ (?:[ ]++[a-z]++)*+ )"?  # a label may hold spaces
        (?: [\s,;]++ "?-?[\d.,]++(?:e[-+]?\d+)?"? )? )  # RTE-1 adds a confidence
    [\s,;]*+""",
    re.VERBOSE | re.IGNORECASE,
)


def label_runs(opened: Table | Text, name: str, against: Against) -> Iterator[RunFindings]:
    of_file = RunFindings(name, None)
    table, is_ranked = _table(opened, against.layout, against.items, of_file)
    for own, prediction, score, own_against, findings in run_rows(table, name, against):
        findings.faults += of_file.faults
        rows = {}
        with findings.catching():
            rows = match(own, (prediction, score), against.layout, own_against.items, findings)
        rows = {at: rows[at] for at in (rows if is_ranked else sorted(rows))}
        labels = _labels(own, prediction, rows, own_against, findings) if prediction else {}
        findings.predictions = Answers(labels, list(labels) if is_ranked else ())
        with findings.catching():
            findings.scores = _scores(own, score, rows, own_against.items) if score else {}
        _note_omitted(labels if prediction else findings.scores, rows, own_against.items, findings)
        yield findings


def read_key(source: Source, split: Split, encoding: str | None) -> tuple[Table, Column]:
    """Gold labels in the form of a run, as NIST gave those of RTE-3's three-way task: a row for each pair."""
    layout, items, findings = run_layout(True, None), Items(split, "pair"), RunFindings("", None)
    table, _ = _table(Opener(layout.knows, encoding, BARE).open(source), layout, items, findings)
    column = layout.find(table, "label") or layout.require(table, "prediction")
    rows = match(table, [column.name], layout, items, findings)
    if absent := [id for position, id in enumerate(items.ids) if position not in rows]:
        findings.fault(table.fault(None, f"has no label for pair {absent[0]}; get a whole copy"))
    if findings.faults:
        raise TacbenchError(findings.faults[0])
    table = table.take([rows[position] for position in range(len(items.ids))])
    return table, Column(column.name, table.columns[column.name])


def _labels(
    table: Table, name: str, rows: dict[int, int], against: Against, findings: RunFindings
) -> dict[PairId, Label]:
    items, cells = against.items, list(table.columns[name])
    for position in (
        items.origin.left_out.keys() & rows.keys()
    ):  # nothing is asked, and they may hold gold's "-"
        cells[rows[position]] = None
    declared: Meanings = against.corpus.label_meanings
    if name in table.class_names:
        declared = {spelt: label for spelt, label in declared.items() if not spelt.isdigit()}
    labels, _, faults = read_labels(table, Column(name, cells), {"": None, **declared}, may_mix=True)
    for fault in faults:
        findings.fault(fault)
    given = {items.ids[at]: label for at, row in rows.items() if (label := labels[row])}
    if against.corpus.task is Task.PAIRS:
        two_way = {label: label.two_way for label in Label}
        return dict(zip(pair_ids(list(given)), map(two_way.__getitem__, given.values()), strict=True))
    vague = [id for id, label in given.items() if label is Label.NO_ENTAILMENT]
    problem = f"has {counted(len(vague), 'two-way label')}, which three-way accuracy counts as wrong"
    findings.lapse(vague, problem, "write contradiction or unknown, or pass corpus.ways=2")
    return dict(zip(pair_ids(list(given)), given.values(), strict=True))


def _scores(table: Table, name: str, rows: dict[int, int], items: Items) -> dict[PairId, float]:
    """An empty cell is no answer."""
    scores, texts = {}, as_texts(table.columns[name])
    for position, row in rows.items():
        if position not in items.origin.left_out and texts[row].strip().lower() not in ("", "nan"):
            if not SCORE.fullmatch(text := texts[row].strip()) or math.isinf(
                score := float(text.replace(",", "."))
            ):
                raise table.fault(
                    row, f"'{name}' holds '{tidy(text)[:40]}'; write a number, or leave it empty"
                )
            scores[items.ids[position]] = score
    return dict(zip(pair_ids(list(scores)), scores.values(), strict=True))


def _note_omitted(
    given: Collection[PairId], rows: dict[int, int], items: Items, findings: RunFindings
) -> None:
    """An unknown label is a fault already, and is not also missing."""
    if len(given) < len(items.scored) and (rows or not findings.faults):
        present = {items.ids[at] for at in rows} if findings.faults else {id.topic for id in given}
        missing = [items.ids[at] for at in items.scored if items.ids[at] not in present]
        findings.omits(missing, len(items.scored), "pair", "wrong")


def _table(opened: Table | Text, layout: Layout, items: Items, findings: RunFindings) -> tuple[Table, bool]:
    """With whether the run is ranked."""
    is_ranked = False
    if isinstance(opened, Text):
        file, text = opened
        if looks_like_xml(text):
            raise bad_input(
                file, None, "is XML, but a run on pairs has a line for each: its id, then its label"
            )
        if first := RANKED.match(text):
            if first[1].lower() not in ("yes", "no"):
                raise bad_input(file, first[0].count("\n") + 1, "write 'ranked: yes' or 'ranked: no'")
            is_ranked, text = first[1].lower() == "yes", "\n" * first[0].count("\n") + text[first.end() :]
        header = find_header(text, layout.knows)
        known = [name for name in header.known(layout.knows) if fold(name) not in MEANINGS]
        if len(known) > 1 or (known and not any(spelling(cell) in MEANINGS for cell in header.cells)):
            opened = delimited_table(text, file, header, layout.knows)
        else:
            opened = _lines(text, file, items, findings)
    if not opened:
        raise opened.fault(None, "holds no answers; write a line for each pair: its id, then its label")
    return opened, is_ranked


def _lines(text: str, file: Path, items: Items, findings: RunFindings) -> Table:
    every = [(n, line) for n, line in enumerate(map(str.strip, text.split("\n")), 1) if line[:1] != "#"]
    lines = [(number, line) for number, line in every if line.strip(",;\t ")]
    if _are_labels(lines):
        if len(lines) not in (len(items.ids), len(items.scored)):  # then an empty line is no answer
            lines = every[: max(len(items.ids), every.index(lines[-1]) + 1)]
        return Table(file, {BARE: [line.strip('",;') for _, line in lines]}, [number for number, _ in lines])
    ids, labels, places, bad = [], [], [], []
    for number, line in lines:
        if found := LINE.fullmatch(line):
            ids.append(found[2] or found[1].replace('""', '"'))
            labels.append(found[3] or found[4])
            places.append(number)
        else:
            bad.append(number)
    if bad:
        also = f" (as with {counted(len(bad) - 1, 'more line')})" if bad[1:] else ""
        error = bad_input(file, bad[0], f"is not a pair's id followed by its label{also}; mend the line")
        if not places:
            raise error
        findings.fault(error)
    return Table(file, {"id": ids, BARE: labels}, places)


def _are_labels(lines: list[tuple[int, str]]) -> bool:
    """Whether most lines are a label alone."""
    sample = [LONE_LABEL.fullmatch(line) for _, line in lines[:100]]
    alone = [found for found in sample if found and (" " not in found[1] or fold(found[1]) in MEANINGS)]
    return 2 * len(alone) > len(sample)
