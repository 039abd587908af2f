"""The ablation table, on a system whose scores are known."""

from dataclasses import dataclass, replace

import pandas as pd
import pytest

import tacbench as tb
from tacbench.model import Judgement


@dataclass
class Stated:
    """A text states its score. Without `steady` all scores rise, and without `fine` they rise a little."""

    steady: bool = True
    fine: bool = True
    unused: bool = True
    sharp: bool = True
    switches = ("steady", "fine", "unused", "sharp")

    def judge(self, pairs):
        scores = [float(pair.text.split()[0]) for pair in pairs]
        scores = [score if self.sharp or score < 126 else 0 for score in scores]
        return [Judgement(score + 1000 * (not self.steady) + 0.01 * (not self.fine)) for score in scores]


def pairs(split):
    scores = [*range(1, 33), *range(101, 133)]
    return pd.DataFrame(
        {"text": f"{score} {split}", "hypothesis": "h", "label": "YES" if score > 100 else "NO"}
        for score in scores
    )


def ablation_rows(has_dev=True, mode="leave_one_out", **options):
    corpus = tb.read_pairs(test=pairs("test"), dev=pairs("dev") if has_dev else None)
    (table,) = (
        t for t in tb.compare(tb.ablations(Stated(), mode), corpus, **options).tables if t.name == "ablation"
    )
    return {row["variant"].partition(" ")[2]: row for row in table.rows}


@pytest.mark.parametrize("has_dev", [True, False])
def test_a_contribution_is_shown_with_the_threshold_tuned_again_and_kept(has_dev):
    row = ablation_rows(has_dev)["no steady"]
    assert (row["contribution"], row["contribution_kept"].value) == (None, 0.5)
    row = ablation_rows(has_dev, retune=False)["no steady"]
    assert (row["contribution"].value, row["score"], row["answers_changed"]) == (0.5, 0.5, 32)


def test_a_switch_that_changed_nothing_says_so_and_stays_out_of_the_correction():
    rows = ablation_rows()
    changes = {
        name: (row["changed"], row["answers_changed"], row["note"]) for name, row in rows.items() if name
    }
    assert changes == {
        "no steady": (64, 0, "changed no answer"),
        "no fine": (64, 0, "changed no answer"),
        "no unused": (0, 0, "changed nothing"),
        "no sharp": (7, 7, None),
    }
    assert rows["no unused"]["p"] is rows["no unused"]["contribution"] is None
    assert rows["no sharp"]["p_corrected"] == rows["no sharp"]["p"] == pytest.approx(2 / 2**7, abs=0.005)
    assert rows["no steady"]["p_corrected_kept"] == 2 * rows["no steady"]["p_kept"]


def test_an_added_component_is_measured_against_the_bare_system_at_the_same_threshold():
    rows = ablation_rows(mode="add_one")
    assert rows["only unused"]["contribution_kept"] is None
    assert rows["only steady"]["contribution_kept"].value == pytest.approx(25 / 64)


@dataclass
class Reticent:
    """Without `bold`, it gives no answer on the three highest scores."""

    bold: bool = True
    switches = ("bold",)

    def judge(self, pairs):
        scores = [float(pair.text.split()[0]) for pair in pairs]
        return [Judgement(score) if self.bold or score < 130 else None for score in scores]


def test_pairs_that_only_one_row_answers_count_as_changed():
    report = tb.compare(tb.ablations(Reticent()), tb.read_pairs(test=pairs("test"), dev=pairs("dev")))
    (_, row) = next(table for table in report.tables if table.name == "ablation").rows
    assert (row["changed"], row["answers_changed"]) == (3, 3)


def test_a_row_with_a_threshold_of_its_own_does_not_keep_the_full_systems():
    full, steady, *_ = tb.ablations(Stated())
    own = replace(steady, settings={"threshold": 1050})
    scores = tb.compare([full, own], tb.read_pairs(pairs("test"), dev=pairs("dev")), retune=False).scores
    assert list(scores.query("measure == 'accuracy'").value) == [1] * 4


def test_a_full_system_that_is_not_the_first_row_has_no_test_among_its_ablations():
    rows = [tb.Variant("first", Stated(sharp=False)), *tb.ablations(Stated())]
    full, *_ = tb.compare(rows, tb.read_pairs(pairs("test"))).tables[1].rows
    assert (full["variant"], full["p"]) == ("Stated", None)
