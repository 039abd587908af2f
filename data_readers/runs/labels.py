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
from data_readers.formats.checks import quoted
from data_readers.formats.columns import Field, Layout
from data_readers.formats.labels import MEANINGS, SCORE, Meanings, read_labels, spelling
from data_readers.formats.pairs import pair_ids
from data_readers.runs.columns import BARE, Against, RunRows, run_layout, run_rows
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Items
from data_readers.runs.matching import match
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Answers, Corpus, Label, PairId, Split, Task
from tacbench.support.wording import counted

RANKED = re.compile(r'\A[\s"]*+ranked[ \t]*+[:=]?[ \t]*+(\w*)[ \t",;]*+$', re.IGNORECASE | re.MULTILINE)
PLAIN_ID = re.compile(r'[^\s,;"#][^\s,;"]*+')
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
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
    for run in run_rows(table, name, against):
        findings, rows = run.findings, {}
        findings.faults += of_file.faults
        with findings.catching():
            rows = match(run.table, (run.prediction, run.score), against.layout, run.items, findings)
        rows = rows if is_ranked else {at: rows[at] for at in sorted(rows)}
        labels = _labels(run, rows, against.corpus) if run.prediction else {}
        findings.predictions = Answers(labels, list(labels) if is_ranked else ())
        with findings.catching():
            findings.scores = _scores(run, rows) if run.score else {}
        _note_omitted(run, rows, labels if run.prediction else findings.scores)
        yield findings


def read_key(source: Source, split: Split, encoding: str | None) -> tuple[Table, Field]:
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
    return table, Field(column.name, table.columns[column.name])


def _labels(run: RunRows, rows: dict[int, int], corpus: Corpus) -> dict[PairId, Label]:
    table, name, _, items, findings = run
    cells = list(table.columns[name])
    for position in items.origin.left_out.keys() & rows.keys():  # these may hold gold's "-"
        cells[rows[position]] = None
    declared: Meanings = corpus.label_meanings
    if name in table.class_names:
        declared = {spelt: label for spelt, label in declared.items() if not spelt.isdigit()}
    labels, _, faults = read_labels(table, Field(name, cells), {"": None, **declared}, may_mix=True)
    for fault in faults:
        findings.fault(fault)
    given = {items.ids[at]: label for at, row in rows.items() if (label := labels[row])}
    if corpus.task is Task.PAIRS:
        two_way = {label: label.two_way for label in Label}
        return dict(zip(pair_ids(list(given)), map(two_way.__getitem__, given.values()), strict=True))
    vague = [id for id, label in given.items() if label is Label.NO_ENTAILMENT]
    problem = f"has {counted(len(vague), 'two-way label')}, which three-way accuracy counts as wrong"
    findings.lapse(vague, problem, "write contradiction or unknown, or pass corpus.ways=2")
    return dict(zip(pair_ids(list(given)), given.values(), strict=True))


def _scores(run: RunRows, rows: dict[int, int]) -> dict[PairId, float]:
    """An empty cell is no answer."""
    texts = [text.strip().replace("\u2212", "-") for text in as_texts(run.table.columns[run.score])]
    is_unclear = all(THOUSANDS.fullmatch(text) for text in texts if "," in text)  # is 1,250 near 1?
    scores, left_out = {}, run.items.origin.left_out
    for position, row in rows.items():
        if position not in left_out and (text := texts[row]).lower() not in ("", "nan", "na"):
            is_number = SCORE.fullmatch(text) and not (is_unclear and "," in text)
            if not is_number or math.isinf(score := float(text.replace(",", "."))):
                raise run.table.fault(row, f"'{run.score}' holds {quoted([text])}; write a number like 0.5")
            scores[run.items.ids[position]] = score
    return dict(zip(pair_ids(list(scores)), scores.values(), strict=True))


def _note_omitted(run: RunRows, rows: dict[int, int], given: Collection[PairId]) -> None:
    """An unknown label is a fault already, and is not also missing."""
    items, findings = run.items, run.findings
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
