from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace as with_fields

from tacbench.errors import TacbenchError
from tacbench.published.arithmetic import Arithmetic, checks, inputs
from tacbench.published.papers import Paper, papers, select
from tacbench.reporting.render.cells import rounded


def found(paper: Paper, verdict: Arithmetic) -> dict[tuple[str, str], str]:
    return {
        (check.cell.table, check.cell.printed): rounded(
            check.recomputed * check.cell.scale, check.cell.places
        )
        for check in checks(paper)
        if check.verdict is verdict
    }


def reprinted(paper: Paper, key: str, row: str, figures: dict[str, str]) -> Paper:
    table = paper.tables[key]
    cells = [
        with_fields(c, printed=figures.get(c.column, c.printed)) if c.row == row else c for c in table.cells
    ]
    return replace(paper, tables={**paper.tables, key: replace(table, cells=tuple(cells))})


def test_the_slips_are_the_three_known_ones():
    assert {name: found(paper, Arithmetic.SLIP) for name, paper in papers().items()} == {
        "pkutm": {("table3", "0.38"): "0.17", ("table3", "1.27"): "1.02"},
        "uaic": {("table2", "77.22"): "78.01"},
        "ictgrasper": {},
        "kms": {},
        "nii": {},
    }


def test_cells_that_differ_only_by_rounding_pass():
    assert found(papers()["pkutm"], Arithmetic.ROUNDING) == {
        ("table3", "46.99"): "47.00",
        ("table3", "34.17"): "34.16",
    }
    assert found(papers()["uaic"], Arithmetic.ROUNDING) == {
        ("table5", "20.20"): "20.19",
        ("table6", "0.17"): "0.16",
    }


def test_accuracies_that_800_pairs_cannot_give_are_flagged():
    expected = {("table5", "68.76"): "68.75", ("table5", "57.58"): "57.63"}
    assert found(papers()["uaic"], Arithmetic.UNATTAINABLE) == expected


def test_slips_come_from_the_arithmetic_alone():
    mended = reprinted(papers()["uaic"], "table2", "Entailment", {"F (%)": "78.01"})
    assert not found(mended, Arithmetic.SLIP)
    spoilt = reprinted(mended, "table7", "Micro-average", {"F": "31.63"})
    assert found(spoilt, Arithmetic.SLIP) == {("table7", "31.63"): "31.61"}


@given(st.integers(1, 1000), st.integers(0, 1000), st.integers(0, 1000))
def test_an_honestly_rounded_row_is_never_a_slip(hits, false_alarms, misses):
    exact = (
        hits / (hits + false_alarms),
        hits / (hits + misses),
        2 * hits / (2 * hits + false_alarms + misses),
    )
    figures = {
        column: rounded(100 * x, 2)
        for column, x in zip(("Precision", "Recall", "Micro F1"), exact, strict=True)
    }
    paper = reprinted(papers()["pkutm"], "table1", "PKUTM3", figures)
    assert all(table != "table1" for table, _ in found(paper, Arithmetic.SLIP))


@pytest.mark.parametrize("table", select("all"), ids=lambda table: table.name)
def test_every_figure_has_a_standing_and_every_formula_its_inputs(table):
    assert all(cell.standing for cell in table.cells if cell.printed not in ("-", "Na"))
    for cell in (cell for cell in table.cells if cell.is_derivable):
        assert len(inputs(papers()[table.paper], cell)) >= len(cell.derive[1:])


def test_tables_are_named_loosely():
    assert [table.name for table in select("PKUTM.table3")] == ["pkutm_table3"]
    assert len(select("uaic")) == 7
    with pytest.raises(TacbenchError, match="did you mean 'pkutm'"):
        select("pkutn")
