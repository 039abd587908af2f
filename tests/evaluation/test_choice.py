"""Settings and thresholds chosen together, against a plain nested loop."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import f1_score, roc_auc_score

import tacbench as tb
from tacbench.api.comparing import tuned
from tacbench.evaluation.options import Options
from tacbench.systems import FromColumn

SETTINGS = ["a", "b", "c", "d"]
GRID = {"column": SETTINGS}


def frame(seed, groups):
    """No setting is truly better than another, so a choice among them can only flatter."""
    random = np.random.default_rng(seed)
    label = random.integers(2, size=6 * groups)
    return pd.DataFrame(
        {
            "text": [f"Text {number} of {seed}." for number in range(len(label))],
            "hypothesis": "A claim.",
            "label": np.where(label, "entailment", "no_entailment"),
            "group": [f"g{number // 6:02}" for number in range(len(label))],
            **{name: 0.7 * label + random.normal(size=len(label)) for name in SETTINGS},
        }
    )


def grouped(test, dev=None):
    return tb.read_pairs(test, dev=dev, columns={"group": "group"})


def right(rows, setting, threshold):
    return ((rows[setting] >= threshold) == (rows.label == "entailment")).sum()


def chosen(rows, settings=SETTINGS):
    """Of equals, the first setting and the highest threshold."""

    def thresholds(name):
        scores = np.sort(rows[name])[::-1]
        return [np.inf, *(scores[1:] + scores[:-1]) / 2, -np.inf]

    every = [(name, threshold) for name in settings for threshold in thresholds(name)]
    return max(every, key=lambda choice: right(rows, *choice))


def nested(rows, folds):
    fold_of = rows.group.str[1:].astype(int) % folds
    return sum(right(rows[fold_of == fold], *chosen(rows[fold_of != fold])) for fold in range(folds)) / len(
        rows
    )


def accuracy(report, split):
    return report.scores.query("split == @split and measure == 'accuracy'").value.item()


@pytest.mark.parametrize(("seed", "groups", "folds"), [(0, 8, 8), (1, 9, 9), (2, 20, 5), (3, 15, 5)])
def test_each_fold_repeats_the_whole_choice(seed, groups, folds, tmp_path):
    dev, test = frame(seed, groups), frame(seed + 100, groups)
    tuned = tb.tune(FromColumn("a"), grouped(test, dev=dev), GRID)
    setting, threshold = chosen(dev)
    assert (tuned.settings, tuned.thresholds) == ({"column": setting}, [pytest.approx(threshold)])
    assert accuracy(tuned, "test") == right(test, setting, threshold) / len(test)
    fitted, expected = (row["accuracy"].value for row in tuned.tables[1].rows)
    assert (fitted, expected) == pytest.approx(
        (right(dev, setting, threshold) / len(dev), nested(dev, folds))
    )
    assert [row["accuracy"].value for row in tuned.tables[0].rows] == pytest.approx(
        [right(dev, *chosen(dev, [name])) / len(dev) for name in SETTINGS]
    )

    row = tb.Variant("x", FromColumn("a"), grid=GRID)
    without_dev = tb.compare([row], grouped(dev))
    on_request = tb.compare([row], grouped(test, dev=dev), cross_validate=True)
    assert [accuracy(without_dev, "test"), accuracy(on_request, "dev")] == pytest.approx([expected] * 2)
    assert (without_dev.predictions.prediction == dev.label).mean() == pytest.approx(expected)
    assert accuracy(on_request, "test") == accuracy(tuned, "test")


def test_a_grid_may_be_chosen_by_auc():
    dev = frame(4, 8)
    tuned = tb.tune(FromColumn("a"), grouped(frame(6, 8), dev=dev), GRID, measure="roc_auc")
    best = max(SETTINGS, key=lambda name: roc_auc_score(dev.label == "entailment", dev[name]))
    assert best != chosen(dev)[0]
    assert (tuned.settings, tuned.thresholds) == ({"column": best}, [pytest.approx(chosen(dev, [best])[1])])


@pytest.mark.parametrize("measure", ["roc_auc", "accuracy"])
def test_a_choice_without_a_threshold_to_tune_never_sees_its_own_fold(measure):
    rows = frame(0, 8)

    def merit(part, name):
        is_entailed = part.label == "entailment"
        return roc_auc_score(is_entailed, part[name]) if measure == "roc_auc" else right(part, name, 0.3)

    best = {g: max(SETTINGS, key=lambda name: merit(rows[rows.group != g], name)) for g in set(rows.group)}
    row = tb.Variant("x", FromColumn(), grid=GRID | {"threshold": [0.3]})
    (result,) = tb.compare([row], grouped(rows), measure=measure).evaluations[0].results
    assert [own["column"] for own in result.outcomes[0].tables["choices"]] == [*rows.group.map(best)]
    assert len(set(best.values())) > 1


def test_where_less_is_better_the_least_is_chosen():
    grid = {"link_cosine": [0.05, 0.3, 0.9]}
    tuned = tb.tune("lexrank", "sample_tac2010", grid, "repetition", measure="repeated_words")
    tried = [row["repeated_words"].value for row in tuned.tables[0].rows]
    assert tuned.tables[1].rows[0]["repeated_words"].value == min(tried) < max(tried)
    with pytest.raises(tb.TacbenchError, match="neither more nor less of words is better"):
        tb.tune("lexrank", "sample_tac2010", grid, "length")


def test_tune_runs_a_system_once_on_dev_and_only_the_winner_on_test(tmp_path):
    asked = []

    def counted(text, hypothesis, setting="a"):
        asked.append((text, setting))
        return float(rows[setting][text])

    dev, test = frame(0, 8), frame(1, 4)
    rows = pd.concat([dev, test]).set_index("text")
    tuned = tb.tune(counted, grouped(test, dev=dev), {"setting": SETTINGS})
    assert len(asked) == len(set(asked)) == len(SETTINGS) * len(dev) + len(test)
    tb.tune("overlap", "sample_rte5", {"stop_list": [True, False]}, runs_dir=tmp_path)
    assert [path.name.split("-")[0] for path in tmp_path.iterdir()] == ["overlap"] * 2
    (panel,) = tuned.charts["Accuracy_by_setting_on_dev"].panels
    assert [*panel.lines["counted_tuned"].values()] == [row["accuracy"] for row in tuned.tables[0].rows]


def test_best_on_dev_may_be_a_baseline(tacbench):
    frame(0, 8).assign(hypothesis=lambda own: own.text.where(own.label == "entailment", "Zebra.")).to_csv(
        "dev.csv"
    )
    frame(1, 8).to_csv("test.csv")
    corpus = "corpus=rte_pairs", "corpus.dev=dev.csv", "corpus.test=test.csv"
    assert "Best on dev: overlap." in tacbench(
        "run", *corpus, "system=column", "system.column=a", "baselines=overlap"
    )


def test_settings_on_different_scales_keep_their_auc_when_the_folds_choose_differently():
    def auc(rows):
        report = tb.tune(FromColumn(), grouped(rows), GRID)
        assert (
            len({row["column"] for row in report.evaluations[0].results[0].outcomes[0].tables["choices"]}) > 1
        )
        return report.scores.query("measure == 'roc_auc'").value.item()

    rows = frame(0, 8)
    assert auc(rows.assign(a=rows.a - 100, b=rows.b * 100, c=rows.c + 100)) == auc(rows) > 0.5


@pytest.mark.parametrize("has_dev", [True, False])
def test_a_setting_that_cannot_reach_the_least_precision_loses(has_dev):
    def with_extremes(rows):
        return rows.assign(a=(rows.label != "entailment") + 0.5, b=(rows.label == "entailment") + 0.5)

    corpus = grouped(with_extremes(frame(0, 8)), with_extremes(frame(1, 8)) if has_dev else None)
    options = {"measure": "entailment_recall", "min_precision": 0.9}
    assert tb.tune(FromColumn(), corpus, {"column": ["a", "b"]}, **options).settings == {"column": "b"}
    for grid in ({"column": ["a", "a"]}, {"column": ["a"], "threshold": [0, 1]}):
        with pytest.raises(tb.TacbenchError, match=r"no setting of the grid reaches tuning\.min_precision"):
            tb.tune(FromColumn(), corpus, grid, **options)


def test_a_setting_may_be_called_as_a_column_of_the_grid_is():
    def cut(text, hypothesis, split="a", words=1):
        return len(text) / 10

    grid = tb.tune(cut, grouped(frame(0, 4), frame(1, 4)), {"split": ["x", "y"], "words": [3]}).tables[0]
    assert [[row[column.key] for column in grid.columns[:4]] for row in grid.rows] == [
        ["cut_tuned", "dev", "x", "3"],
        ["cut_tuned", "dev", "y", "3"],
    ]


def test_three_labels_may_be_tuned_for_a_two_way_measure():
    report = tb.compare("overlap", "sample_rte5", "pairs", measure="entailment_f1")
    dev = report.predictions.query("split == 'dev'")
    best = max(f1_score(dev.gold == "entailment", dev.score >= cut) for cut in dev.score)
    assert report.scores.query("split == 'dev' and measure == 'entailment_f1'").value.item() == pytest.approx(
        best
    )


def test_auc_is_not_shown_as_f_beta():
    tuning = tb.tune("overlap", "sample_rte6", measure="roc_auc", beta=2).tables[0]
    assert "objective" not in tuning.rows[0]


def test_the_other_rows_stand_beside_a_tuned_one():
    rows = [tb.Variant(name, tb.column(name)) for name in "abc"]
    report = tuned(rows, grouped(frame(0, 4), frame(1, 4)), None, Options())
    assert [row["variant"] for row in report.tables[-1].rows] == ["a_tuned", "b", "c"]
