"""Ratings as they are collected: in several tables, and with several raters."""

import krippendorff
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import tacbench as tb

KEY = ["doc_id", "system"]


@pytest.fixture
def long():
    """A row for each of three raters of 60 summaries."""
    random, rows = np.random.default_rng(0), np.arange(180)
    quality = random.normal(3, 1, 60)
    return pd.DataFrame(
        {
            "doc_id": rows // 15,
            "system": np.array([*"abcde"])[rows // 3 % 5],
            "rater": np.array(["x", "y", "z"])[rows % 3],
            "human": (quality.repeat(3) + random.normal(0, 0.7, 180)).round(),
            "bleu": (quality + random.normal(0, 1, 60)).repeat(3),
        }
    )


def wide(long):
    return long.pivot(index=KEY, columns="rater", values="human")


def short(long):
    return long.groupby(KEY, as_index=False)[["human", "bleu"]].mean()


@pytest.mark.parametrize("share", [1, 0.8, 0.5])
def test_alpha_equals_the_krippendorff_packages(long, share):
    long = long.sample(frac=share, random_state=0)
    found = tb.correlate(long).raters.set_index("statistic").loc["alpha"]
    assert found["value"] == pytest.approx(krippendorff.alpha(wide(long).T, level_of_measurement="interval"))
    assert found["low"] < found["value"] < found["high"]


def test_the_ceiling_is_each_rater_against_the_rest_at_each_level(long):
    report, ratings = tb.correlate(long.sample(frac=1, random_state=0)), wide(long)
    each = [
        tb.correlate(
            pd.DataFrame({"human": ratings.drop(columns=name).mean(axis=1), "one": own})
        ).correlations
        for name, own in ratings.items()
    ]
    values, sizes = ([own[name] for own in each] for name in ("value", "n"))
    assert report.ceilings["value"].tolist() == pytest.approx(np.average(values, 0, sizes))
    pooled = np.mean([own.corr(ratings.sum(axis=1) - own, "spearman") for _, own in ratings.items()])
    assert report.raters.set_index("statistic").loc["ceiling", "value"] == pytest.approx(pooled)
    assert "one rater" in repr(report) and "one rater" in report.to_latex()


def test_one_rater_a_summary_gives_no_agreement(long):
    assert tb.correlate(short(long)).raters.empty


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
def test_a_list_of_objects_holds_raters(long, tmp_path, suffix):
    lists = long.assign(other=long["human"] ** 2).sample(frac=1, random_state=0).groupby([*KEY, "bleu"])
    lists = lists[["rater", "human", "other"]].apply(lambda own: own.to_dict("records"))
    frame, file = lists.reset_index(name="votes"), tmp_path / f"own.{suffix}"
    if suffix == "jsonl":
        frame.to_json(file, orient="records", lines=True)
    else:
        getattr(frame, f"to_{suffix}")(file)
    found, expected = tb.correlate(file, "votes.human"), tb.correlate(long)
    for name in "correlations", "raters", "ceilings":
        assert_frame_equal(*(getattr(each, name).drop(columns="human") for each in (found, expected)))


@pytest.mark.parametrize("kept", [[], ["id"], ["rater"], ["system"]])
def test_without_an_id_the_copies_of_a_text_are_one_summary(long, kept):
    rows = long.assign(summary="Text " + long["doc_id"].astype(str) + long["system"], id=range(180))
    report = tb.correlate(rows[["summary", "human", "bleu", *kept]])
    expected = tb.correlate(short(long).drop(columns=KEY)).correlations
    assert_frame_equal(report.correlations.query("level == 'pooled'").reset_index(drop=True), expected)
    assert report.raters["value"][0] == pytest.approx(tb.correlate(long).raters["value"][0])


def test_rows_of_raters_that_cannot_be_told_apart_are_refused(long):
    with pytest.raises(tb.TacbenchError, match="a row for each rater, but has no id column"):
        tb.correlate(long.drop(columns="doc_id"))
    with pytest.raises(tb.TacbenchError, match="row 2: has the summary and the rater of row 1"):
        tb.correlate(long.assign(rater="x"))


def test_tables_are_joined_whatever_their_order_and_form(long, tmp_path):
    people, scores = long.drop(columns="bleu"), short(long).drop(columns="human")[::-1]
    scores.rename(columns={"doc_id": "article_id"}).to_csv(tmp_path / "scores.csv")
    expected = tb.correlate(long)
    for tables in [people, scores], [tmp_path / "scores.csv", people.to_dict("records")]:
        assert_frame_equal(tb.correlate(tables).correlations, expected.correlations)
        assert_frame_equal(tb.correlate(tables).raters, expected.raters)


def test_a_joined_mean_is_not_taken_for_further_raters(long):
    means = short(long).drop(columns="bleu").rename(columns={"human": "human_mean"})
    assert set(tb.correlate([long, means]).raters["human"]) == {"human"}


def test_rows_without_a_partner_are_counted(long):
    report = tb.correlate([long.drop(columns="bleu")[3:], short(long).drop(columns="human")[:-2]])
    assert len(report.by_summary) == 57
    assert "6 rows of table 1" in repr(report) and "1 row of table 2" in repr(report)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda own: pd.concat([own, own[:1]]), "table 2, row 61: repeats the id and the system of row 1"),
        (lambda own: own.assign(doc_id=own["doc_id"] + 100), "have no id and system in common"),
        (lambda own: own.drop(columns="system"), "table 2: has no system column"),
        (lambda own: own.replace("a", "A"), "'a' and 'A' differ only in case"),
        (lambda own: own.assign(human=1), "2 columns called 'human'"),
        (
            lambda own: own.assign(bleu=["x", *range(59)]),
            "row 1 of table 1 and row 1 of table 2: 'bleu' holds",
        ),
    ],
)
def test_an_unclear_join_is_refused(long, change, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.correlate([long.drop(columns="bleu"), change(short(long).drop(columns="human"))])


def test_franks_two_files_give_its_published_figures(tacbench, real_data):
    files = map(str, sorted(real_data("frank").glob("*.json")))
    words = ["correlate", *files, "columns.id=hash", "columns.system=model_name", "--human=Factuality"]
    tacbench(*words, "--metric=FactCC", "--metric=BertScore P Art", "out=all")
    found = pd.read_csv("all/correlations.csv").query("coefficient != 'kendall'").set_index("level")
    assert found.loc["partial", "value"].round(4).tolist() == [0.2039, 0.3041, 0.2711, 0.2432]
    assert found.loc["pooled", "value"].round(4).tolist()[:2] == [0.5998, 0.5842]
    assert "cnndm" in tacbench(*words, "--metric=FactCC", "splits=[test]", "breakdowns=[dataset]", "out=test")
    assert pd.read_csv("test/correlations.csv")["n"].max() == 1575
