import numpy as np
import pandas as pd
import pytest
from scipy import stats

import tacbench as tb


@pytest.fixture
def frame():
    random = np.random.default_rng(0)
    human = random.integers(1, 6, 60).astype(float)
    return pd.DataFrame(
        {
            "doc_id": np.repeat(range(12), 5),
            "system": list("abcde") * 12,
            "human": human,
            "good": (human + random.normal(0, 0.5, 60)).round(4),
            "poor": random.random(60).round(4),
        }
    )


def value(report, metric, level="pooled", coefficient="spearman"):
    return report.correlations.set_index(["metric", "level", "coefficient"])["value"][
        metric, level, coefficient
    ]


def test_a_frame_gives_the_levels_that_it_allows(frame):
    for dropped, levels in (
        ([], "system summary pooled"),
        (["system"], "summary pooled"),
        (["doc_id", "system"], "pooled"),
    ):
        found = tb.correlate(frame.drop(columns=dropped)).correlations
        assert set(found["level"]) == set(levels.split())
        assert set(found["metric"]) == {"good", "poor"}


def test_the_order_of_the_rows_changes_nothing(frame):
    pd.testing.assert_frame_equal(tb.correlate(frame).correlations, tb.correlate(frame[::-1]).correlations)


def test_the_better_metric_is_told_from_the_worse(frame):
    report = tb.correlate(frame)
    test = report.comparisons.set_index(["level", "coefficient"]).loc["pooled", "spearman"]
    assert (test["metric"], test["against"]) == ("good", "poor")
    assert test["difference"] == pytest.approx(value(report, "good") - value(report, "poor"))
    assert test["p"] < 0.001


def test_gaps_and_constant_columns_are_counted_and_never_read_as_0(frame):
    frame = frame.assign(flat=1.0, patchy=frame["good"].where(frame.index % 3 > 0))
    frame.loc[:3, "human"] = np.nan
    report, kept = tb.correlate(frame), frame.dropna(subset="human")
    assert value(report, "good") == pytest.approx(stats.spearmanr(kept["good"], kept["human"]).statistic)
    assert np.isnan(value(report, "flat"))
    for note in "'human' is missing for 4 of 60", "'patchy' is missing for 20 of 60", "'flat' is constant":
        assert note in repr(report)
    same = report.comparisons.query("metric == 'good' and against == 'patchy'")
    assert (same["difference"] == 0).all()  # on the rows that both have


def test_a_spreadsheets_file_gives_the_frames_figures(frame, tmp_path):
    frame.loc[0, "good"] = np.nan
    frame.to_csv(tmp_path / "t.csv", sep=";", decimal=",", na_rep="#N/A", encoding="utf-16")
    pd.testing.assert_frame_equal(
        tb.correlate(tmp_path / "t.csv").correlations, tb.correlate(frame).correlations
    )


def test_several_peoples_ratings_are_averaged_as_rows_or_as_lists(frame):
    expected = tb.correlate(frame).correlations
    shift = np.arange(60) % 4
    rows = pd.concat(
        [frame.assign(human=frame["human"] + sign * shift) for sign in (1, -1)], ignore_index=True
    )
    lists = frame.assign(human=[[h - s, h + s, None] for h, s in zip(frame["human"], shift, strict=True)])
    for table in rows, lists:
        pd.testing.assert_frame_equal(tb.correlate(table).correlations, expected)


def test_scorers_and_functions_are_metrics_where_there_are_texts():
    texts = ["Rain.", "Rain fell.", "Rain fell hard.", "Rain fell hard today."]
    frame = pd.DataFrame({"summary": texts, "reference": texts[-1], "source": texts[-1], "grade": range(4)})

    def gap(summaries, references, sources):
        return [len(r[0]) + len(t) - len(s) for s, r, t in zip(summaries, references, sources, strict=True)]

    report = tb.correlate(frame, "grade", ["rouge", "faithfulness", gap])
    assert value(report, "rouge_1_recall", "summary") == 1
    assert value(report, "gap") == -1
    assert report.by_summary["faithfulness"].tolist() == [1] * 4
    judged = tb.correlate(frame, "grade", "faithfulness", system=lambda text, claim: len(claim) / 100)
    assert value(judged, "faithfulness") == 1


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        ({"good": "1,234"}, {}, "row 1: 'good' holds '1,234'"),
        ({"good": np.inf}, {"metric": "good"}, "'good' holds 'inf'"),
        ({"good": ["oops", *range(59)]}, {}, "row 1: 'good' holds 'oops'"),
        ({"system": "a"}, {}, "row 2: has the id and the system of row 1, but another 'good'"),
        ({}, {"metric": "god"}, "no column 'god', only doc_id"),
        ({"human": "x"}, {}, "which column holds people's scores"),
        ({}, {"scorers": "rouge"}, "has no summary column"),
        ({}, {"metrics": "good"}, "did you mean 'metric'"),
        ({}, {"exclude": "f"}, "unknown system 'f'"),
    ],
)
def test_what_is_unclear_is_refused(frame, change, arguments, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.correlate(frame.assign(**change), **arguments)


def test_summeval_has_its_four_dimensions(real_data):
    real_data("summeval")
    report = tb.correlate("summeval", metric="rouge_1_f1", scorers="rouge")
    found = report.correlations.query("level == 'summary' and coefficient == 'spearman'")
    assert set(found["human"]) == {"coherence", "consistency", "fluency", "relevance"}
    assert found.query("human == 'relevance'")["value"].mean() == pytest.approx(0.351, abs=0.02)
