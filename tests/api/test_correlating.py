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
        ([], "system summary pooled partial"),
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

    report = tb.correlate(frame, "grade", ["rouge", "faithfulness_words", gap])
    assert value(report, "rouge_1_recall", "summary") == 1
    assert value(report, "gap") == -1
    assert report.by_summary["faithfulness_words"].tolist() == [1] * 4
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
        ({"chrF": range(60)}, {"metric": "chrF++"}, r"no column 'chrF\+\+'"),
        ({"system": ["a.", *"bcde", *"abcde" * 11]}, {}, "the systems 'a.' and 'a' differ only"),
        ({"system": ["A", *"bcde", *"abcde" * 11]}, {}, "the systems 'A' and 'a' differ only in case"),
        ({"good": ["5%", *range(59)]}, {}, "row 3: 'good' holds '1'; give every number of this column a %"),
        ({"doc_id": ["D0", *(f"d{n // 5}" for n in range(1, 60))]}, {}, "the ids 'D0' and 'd0' differ only"),
        ({"group": range(60)}, {}, "row 2: has the topic of row 1, but another 'group'"),
        ({}, {"human": pd.Series([1.0, 2.0])}, "^human= takes names, not scores; [^\n]*$"),
        ({}, {"metric": np.arange(60)}, "^metric= takes names, not scores"),
        ({}, {"splits": "test"}, "has no split column"),
        ({"split": "test"}, {"splits": "dev"}, "'split' has only 'test'"),
        ({}, {"breakdowns": "genre"}, "no column 'genre'"),
        ({}, {"lower_is_better": "god"}, "did you mean 'good'"),
        ({}, {"language": "french"}, "language does not apply"),
        ({}, {"encoding": "cp1252"}, "encoding does not apply"),
        ({}, {"jobs": 2}, "unknown setting of correlate: 'jobs'"),
    ],
)
def test_what_is_unclear_is_refused(frame, change, arguments, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.correlate(frame.assign(**change), **arguments)


def test_all_pairs_of_metrics_are_corrected_by_holms_method(frame):
    found = tb.correlate(frame.assign(fair=frame["good"] + 4 * frame["poor"])).comparisons
    for _, family in found.groupby(["level", "coefficient"]):
        p, corrected = family.sort_values("p")[["p", "p_corrected"]].to_numpy().T
        assert corrected == pytest.approx(np.minimum(np.maximum.accumulate(p * [3, 2, 1]), 1), abs=0)


def test_copies_of_topics_in_one_group_do_not_narrow_an_interval(frame):
    copies = pd.concat(frame.assign(group=frame["doc_id"], doc_id=frame["doc_id"] + n) for n in (0, 20, 40))
    found, expected = (tb.correlate(own).correlations[["value", "low", "high"]] for own in (copies, frame))
    pd.testing.assert_frame_equal(found, expected, atol=0.03)
    assert "12 independent topics" in repr(tb.correlate(copies))


def test_the_partial_level_takes_out_each_systems_mean(frame):
    frame[["human", "good"]] += np.tile(np.arange(5) * 1.37, 12)[:, None]
    frame.loc[:6, "good"] = np.nan
    kept = frame.dropna()
    rest = kept[["human", "good"]] - kept.groupby("system")[["human", "good"]].transform("mean")
    report = tb.correlate(frame)
    for name in "pearson", "spearman", "kendall":
        expected = rest.round(10).corr(name).loc["human", "good"]
        assert value(report, "good", "partial", name) == pytest.approx(expected)
    assert (report.comparisons.query("level == 'partial'")["p"] < 0.01).all()


def test_scores_that_barely_differ_are_not_tied(frame):
    frame["near"] = 1 - frame["good"].rank() * 1e-14
    found = tb.correlate(frame.assign(far=-frame["good"].rank()))
    assert value(found, "near") == pytest.approx(stats.spearmanr(frame["near"], frame["human"]).statistic)
    for level, name in ("system", "spearman"), ("summary", "kendall"), ("pooled", "pearson"):
        assert value(found, "near", level, name) == pytest.approx(value(found, "far", level, name), abs=0.01)


def test_percentages_are_read_and_what_is_not_read_is_named(frame):
    written = [f"{number}%".replace("-", "−") for number in frame["good"]]
    report = tb.correlate(frame.assign(share=written, time="3 ms"))
    assert report.by_summary["share"].tolist() == frame["good"].tolist()
    assert "more than numbers: 'time'" in repr(report)


def test_splits_and_breakdowns_give_the_figures_of_their_rows(frame):
    frame = frame.assign(split=np.where(frame["doc_id"] < 4, "valid", "test"), half=frame["doc_id"] % 2)
    plain = frame.drop(columns=["split", "half"])

    def check(found, rows):
        expected = tb.correlate(plain[rows]).correlations.drop(columns="split")
        pd.testing.assert_frame_equal(found[expected.columns].reset_index(drop=True), expected)

    whole = tb.correlate(frame, breakdowns="half")
    check(whole.correlations, frame["half"] >= 0)
    check(whole.breakdowns.query("part == '1'"), frame["half"] == 1)
    both = tb.correlate(frame.drop(columns="half"), splits=["dev", "test"]).correlations
    check(both.query("split == 'dev'"), frame["split"] == "valid")
    check(tb.correlate(frame.drop(columns="half"), splits="test").correlations, frame["split"] == "test")


def test_a_score_of_which_less_is_better_is_compared_by_its_strength(frame):
    expected = tb.correlate(frame)
    report = tb.correlate(frame.assign(good=-frame["good"]), lower_is_better="good")
    errors = tb.correlate(frame.assign(human=-frame["human"]), lower_is_better="human")
    for each in report, errors:
        assert value(each, "good") == pytest.approx(-value(expected, "good"))
        pd.testing.assert_frame_equal(each.comparisons, expected.comparisons)
        assert "| good | **-0.9" in each.to_markdown(columns="pooled")


def test_fewer_novel_ngrams_are_known_to_be_better_but_are_no_best_score():
    words = ["one", "two", "three", "four", "five", "six", "seven", "eight"]
    summaries = [" ".join(words[:n] + ["new"] * (8 - n)) for n in range(1, 9)]
    frame = pd.DataFrame({"summary": summaries, "source": " ".join(words), "human": range(8)})
    report = tb.correlate(
        frame.assign(weak=[3, 0, 5, 1, 7, 2, 6, 4]), None, ["novel_2grams", "weak"], "length"
    )
    assert value(report, "novel_2grams") == -1
    assert (report.comparisons.query("metric == 'weak'")["difference"] < 0).all()
    corpus = tb.read_topics(frame.assign(summary=" ".join(words)).drop(columns="human"))
    systems = {"copy": lambda documents, query: documents[0], "new": lambda documents, query: "New words."}
    assert "**" not in tb.compare(systems, corpus, "length").to_markdown(columns="novel_2grams")


def test_a_papers_table_applies_each_choice(frame):
    report = tb.correlate(frame.assign(fair=frame["good"] + 9 * frame["poor"]))
    choices = {"rows": ["fair", "good"], "columns": ["pooled", "pearson", "kendall"], "digits": 2}
    choices |= {"names": {"good": "$G$"}, "intervals": False, "caption": "Ours"}
    head, _, fair, good = report.to_markdown(**choices, against="good", escape=False).splitlines()[:4]
    pearson, kendall = (f"{value(report, 'good', 'pooled', name):.2f}" for name in ("pearson", "kendall"))
    assert (head, good) == ("| Metric | Pearson | Kendall |", f"| $G$ | **{pearson}** | **{kendall}** |")
    assert fair.count("†") == 2
    latex = report.to_latex(**choices, label="tab:own", wide=True)
    assert all(part in latex for part in (r"\begin{table*}", r"\label{tab:own}", r"\caption{Ours.", r"\$G\$"))
    for choice in "rows", "columns", "against":
        with pytest.raises(tb.TacbenchError, match="for the table: 'other'"):
            report.to_latex(**{choice: "other"})


def test_summeval_has_its_four_dimensions(real_data):
    real_data("summeval")
    report = tb.correlate("summeval", metric="rouge_1_f1", scorers="rouge")
    found = report.correlations.query("level == 'summary' and coefficient == 'spearman'")
    assert set(found["human"]) == {"coherence", "consistency", "fluency", "relevance"}
    assert found.query("human == 'relevance'")["value"].mean() == pytest.approx(0.351, abs=0.02)
    assert report.raters.groupby("statistic").size().to_dict() == {"alpha": 8, "ceiling": 8}
