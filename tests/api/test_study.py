"""Several corpora, columns of scores, AUC, repeats and saved runs, through the public functions."""

import inspect
import pickle
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from lxml import html
from scipy import stats
from sklearn.metrics import average_precision_score, balanced_accuracy_score, roc_auc_score

import tacbench as tb
from tacbench.model import Judgement, Label

LABELS = ["no_entailment", "entailment"]
SEEDS = ["seed_0", "seed_1", "seed_2"]


def frame(size, seed):
    random = np.random.default_rng(seed)
    label = random.integers(2, size=size)
    gains = {"weak": 0.5, "strong": 2.5, "seed_0": 1, "seed_1": 1.5, "seed_2": 2}
    return pd.DataFrame(
        {
            "id": [f"p{number}" for number in range(size)],
            "text": [f"Text {number // 2} of {seed}." for number in range(size)],
            "hypothesis": [f"Claim {number}." for number in range(size)],
            "label": label,
            "split": np.where(np.arange(size) < 40, "dev", "test"),
            "kind": random.choice(["a", "b"], size),
            **{name: (gain * label + random.normal(size=size)).round(2) for name, gain in gains.items()},
        }
    )


FRAMES = {"small": frame(100, 1), "large": frame(300, 2)}
TESTS = {name: own[own.split == "test"] for name, own in FRAMES.items()}
CORPORA = {name: tb.read_pairs(own, labels=LABELS) for name, own in FRAMES.items()}
SMALL = CORPORA["small"]
WITH_ODD_COLUMNS = tb.read_pairs(
    FRAMES["small"].assign(early=lambda own: own.weak[:40], said=lambda own: (own.weak > 0) * 1),
    labels=LABELS,
)


@pytest.fixture(scope="module")
def study():
    systems = {
        "weak": tb.column("weak"),
        "strong": tb.column("strong"),
        "mine": tb.repeats(map(tb.column, SEEDS)),
    }
    return tb.compare(
        systems, CORPORA, measure="balanced_accuracy", measures=["balanced_accuracy", "roc_auc"]
    )


def on_test(rows):
    return rows[rows.split == "test"].set_index(["variant", "corpus", "measure"]).sort_index()


@pytest.mark.parametrize(
    ("measure", "oracle"), [("roc_auc", roc_auc_score), ("average_precision", average_precision_score)]
)
def test_each_corpus_and_their_unweighted_mean(study, measure, oracle):
    expected = {name: oracle(own.label, own.weak) for name, own in TESTS.items()}
    expected["mean"] = np.mean([*expected.values()])
    found = on_test(study.scores).loc["weak"].xs(measure, level="measure")
    assert found.value.to_dict() == pytest.approx(expected)
    assert ((found.low < found.value) & (found.value < found.high) & found.sd.isna()).all()
    widths = found.high - found.low
    assert widths["mean"] == pytest.approx(np.hypot(widths["small"], widths["large"]) / 2, rel=0.1)


def test_repeats_are_their_mean_and_deviation(study):
    each = np.array([[roc_auc_score(own.label, own[seed]) for seed in SEEDS] for own in TESTS.values()])
    scores = on_test(study.scores)
    for corpus, values in (("small", each[0]), ("mean", each.mean(axis=0))):
        found = scores.loc["mine", corpus, "roc_auc"]
        assert (found.value, found.sd) == pytest.approx((values.mean(), values.std(ddof=1)))
        assert found.high - found.low > 4 * found.sd / np.sqrt(3)


def test_each_repeat_is_tuned_for_itself(study):
    made = study.predictions.query("variant == 'mine' and corpus == 'large' and split == 'test'")
    each = [balanced_accuracy_score(own.gold, own.prediction) for _, own in made.groupby("repeat")]
    alone = on_test(tb.compare(map(tb.column, SEEDS), CORPORA["large"], measure="balanced_accuracy").scores)
    assert each == pytest.approx(list(alone.xs("balanced_accuracy", level="measure").value))
    assert on_test(study.scores).value["mine", "large", "balanced_accuracy"] == pytest.approx(np.mean(each))
    topics = study.by_topic.query("variant == 'mine' and corpus == 'large' and split == 'test'")
    assert topics.balanced_accuracy.mean() == pytest.approx((made.gold == made.prediction).mean())


def test_every_named_measure_is_tested_on_each_corpus_and_on_the_mean(study):
    tests, scores = on_test(study.comparisons), on_test(study.scores).value
    assert len(tests) == 2 * 3 * 2 and set(tests.against) == {"weak"}
    for (variant, corpus, measure), row in tests.iterrows():
        assert row.difference == pytest.approx(
            scores[variant, corpus, measure] - scores["weak", corpus, measure]
        )
        assert row.low < row.difference < row.high and row.p <= row.p_corrected
        assert (row.high - row.low) / 2 < row.detectable < row.high - row.low
    assert (tests.loc["strong"].p < 0.01).all()
    wins = tests.loc["strong"].xs("balanced_accuracy", level="measure").wins
    assert wins["mean"] == wins["small"] + wins["large"]


def test_the_study_reaches_the_table_the_page_and_the_csv(study, tmp_path):
    header, _, weak, strong, _ = study.to_markdown(columns="roc_auc", intervals=False).splitlines()[:5]
    assert header == "| System | small: ROC AUC | large: ROC AUC | mean: ROC AUC |"
    assert strong.count("**†") == 3 and "*" not in weak
    out = study.write(tmp_path / "out")
    written = pd.read_csv(out / "scores.csv").drop(columns="run")
    pd.testing.assert_frame_equal(written, study.scores.drop(columns="run"))
    pd.testing.assert_frame_equal(pd.read_csv(out / "comparisons.csv"), study.comparisons)
    assert "mean: ROC AUC" in html.parse(out / "index.html").xpath("//th/text()")
    assert "For mine, a score is the mean of 3 repeats." in study.to_latex()
    if shutil.which("pdflatex"):
        start = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
        (tmp_path / "paper.tex").write_text(f"{start}\n{study.to_latex()}\\end{{document}}")
        subprocess.run(
            ["pdflatex", "-halt-on-error", "paper.tex"], cwd=tmp_path, check=True, capture_output=True
        )


def test_a_caption_says_what_thresholds_were_tuned_for_if_no_column_does():
    report = tb.compare([tb.column("weak")], SMALL)
    assert "tuned for Accuracy" in report.to_markdown(columns="balanced_accuracy")
    assert "tuned" not in report.to_markdown() + report.to_markdown(columns="roc_auc")


def test_corpora_that_share_no_measure_have_no_mean():
    report = tb.compare(["overlap"], ["sample_rte5", "sample_rte6"])
    assert set(report.scores.corpus) == {"sample_rte5", "sample_rte6"}


def test_a_corpus_that_is_reported_on_dev_joins_no_mean_of_test_splits():
    unlabelled = FRAMES["small"].assign(label=lambda own: own.label.astype(object).where(own.split == "dev"))
    report = tb.compare([tb.column("weak")], CORPORA | {"new": tb.read_pairs(unlabelled, labels=LABELS)})
    small, large, _, mean = (cell.figure for cell in [*report.tables[0].rows[0].values()][1:])
    assert mean == pytest.approx((small + large) / 2)
    assert (
        "Scores on the test and dev data. The mean of Accuracy is over small and large." in report.to_latex()
    )


def test_a_mean_over_some_of_the_corpora_names_them(study):
    corpora = {"a": "sample_rte5", "b": SMALL, "c": "sample_rte5"}
    lines = tb.compare(["overlap"], corpora).to_markdown().splitlines()
    assert lines[0].endswith("| c: 3-way accuracy | mean: Accuracy | mean: 3-way accuracy |")
    assert "The mean of Accuracy is over a, b and c. The mean of 3-way accuracy is over a and c." in lines[-1]
    header = tb.compare(["overlap"], corpora, measures="roc_auc").to_markdown().splitlines()[0]
    assert header == "| System | a: ROC AUC | b: ROC AUC | c: ROC AUC | mean: ROC AUC |"
    assert " is over " not in study.to_markdown()


def test_a_row_that_fails_on_one_corpus_has_no_mean_and_stops_no_other():
    def fussy(text, hypothesis):
        return 0.5 / text.endswith("of 1.")

    with pytest.raises(tb.TacbenchError, match=r"^fussy on large failed: on pair p0: Zero[^(]*$") as raised:
        tb.compare([tb.column("weak"), fussy], CORPORA)
    assert raised.value.report.scores.groupby("variant").corpus.agg(set).to_dict() == {
        "weak": {"small", "large", "mean"},
        "fussy": {"small"},
    }


def test_runs_that_agree_on_a_few_positives_may_still_differ_widely_in_recall():
    rows = TESTS["small"].assign(label=[1] * 5 + [0] * 55, said=[1, 1, 1, 0, 0] * 12, text=lambda own: own.id)
    systems = {"a": tb.column("said"), "b": tb.column("said")}
    gap = tb.compare(systems, tb.read_pairs(rows, labels=LABELS), measure="entailment_recall").comparisons
    assert gap.high.item() == pytest.approx(stats.binomtest(0, 5).proportion_ci(method="wilson").high)


def test_nothing_is_ranked_without_labels():
    corpus = tb.read_pairs(TESTS["small"].drop(columns="label"))
    with pytest.raises(tb.TacbenchError, match="pairs has no labels to score against"):
        tb.score([tb.Variant("x", tb.column("weak"), {"threshold": 0})], corpus)


def test_a_corpus_given_twice_narrows_no_interval():
    scores = on_test(tb.compare([tb.column("weak")], {"a": SMALL, "b": SMALL}).scores).loc["weak"]
    assert [*scores.loc["mean", "accuracy"][["low", "high"]]] == pytest.approx(
        [*scores.loc["a", "accuracy"][["low", "high"]]]
    )


def test_a_corpus_given_twice_lowers_no_p():
    report = tb.compare(map(tb.column, ["weak", "seed_0"]), {"a": SMALL, "b": SMALL}, splits="test")
    once, again, mean = report.comparisons.p
    assert 0.05 < once == again == mean < 1


def test_a_breakdown_has_the_auc_of_each_part():
    report = tb.compare([tb.column("weak")], SMALL, measure="roc_auc", breakdowns="kind")
    expected = {
        f"{kind} roc_auc": roc_auc_score(own.label, own.weak) for kind, own in TESTS["small"].groupby("kind")
    }
    assert {key: report.tables[-1].rows[0][key] for key in expected} == pytest.approx(expected)


def test_a_run_of_scores_is_thresholded_as_a_system_is():
    def accuracy(system, corpus=SMALL, **options):
        return (
            on_test(tb.compare({"x": system}, corpus, **options).scores).value.xs("accuracy", level=2).item()
        )

    test = TESTS["small"]
    run, alone = test[["id", "weak"]].rename(columns={"weak": "score"}), tb.read_pairs(test, labels=LABELS)
    assert accuracy(tb.Variant("x", run, {"threshold": 0.3})) == ((test.weak >= 0.3) == test.label).mean()
    assert accuracy(run) == accuracy(tb.column("weak"), alone)
    assert accuracy(FRAMES["small"][["id", "weak"]], columns={"score": "weak"}) == accuracy(tb.column("weak"))


def test_a_column_that_is_empty_on_dev_is_cross_validated():
    corpus = tb.read_pairs(FRAMES["small"].assign(late=TESTS["small"].weak), labels=LABELS)
    report = tb.compare([tb.column("strong"), tb.column("late")], corpus)
    alone = tb.compare([tb.column("weak")], tb.read_pairs(TESTS["small"], labels=LABELS))
    assert list(report.scores.query("variant == 'late'").value) == list(alone.scores.value)
    assert "Thresholds of late, which have no dev scores, are cross-validated" in str(report)


def test_the_gaps_in_a_column_count_against_it_and_are_told():
    test = TESTS["small"].assign(said=lambda own: own.label.map(dict(enumerate(LABELS))).iloc[15:])
    report = tb.compare([tb.column("said")], tb.read_pairs(test, labels=LABELS))
    assert report.scores.value[0] == 45 / 60
    assert (
        "said: Its column has no answer in 15 of 60 rows, which count against it." in report.tables[0].notes
    )


def test_a_column_of_summaries_that_is_empty_on_dev_has_no_score_there():
    rows = {"document": ["A.", "B."], "reference": "b c", "bart": [None, "b c"], "split": ["dev", "test"]}
    report = tb.compare([tb.column("bart")], tb.read_topics(pd.DataFrame(rows)))
    assert set(report.scores.split) == {"test"}


def test_a_measure_may_be_called_as_a_part_of_a_comparison_is():
    def relevance(summaries, references, sources):
        return [len(summary) / 10 for summary in summaries]

    topics = tb.read_topics(pd.DataFrame({"document": ["A.", "B."], "reference": "c", "x": "a", "y": "bcd"}))
    rows = tb.compare(map(tb.column, "xy"), topics, relevance).tables[0].rows
    assert [row["relevance"].value for row in rows] == pytest.approx([0.1, 0.3])


def test_breakdowns_in_any_script_have_a_table_each():
    corpus = tb.read_pairs(TESTS["small"].assign(领域=lambda own: own.kind, 难度="低"), labels=LABELS)
    report = tb.compare([tb.column("weak")], corpus, breakdowns=["领域", "难度"])
    assert [table.name for table in report.tables] == ["results", "by_领域", "by_难度"]


def test_rows_whose_names_are_one_file_name_each_keep_their_run(tmp_path):
    rows = dict(zip(["a b", "a/b", "A_b"], map(tb.column, SEEDS), strict=True))
    report = tb.compare(rows, SMALL)
    folder = report.write(tmp_path, runs=True) / "runs/pairs_test"
    again = tb.compare([folder / f"{name}.txt" for name in ("a_b", "a_b_2", "A_b_3")], SMALL)
    query = "split == 'test' and measure == 'entailment_f1'"
    assert list(again.scores.query(query).value) == list(report.scores.query(query).value)


def test_a_caption_names_the_tests_that_were_made(study):
    shuffled, students = "a paired randomization test", "a paired t-test on the jackknife"
    for choices, tests in (
        ({"columns": "accuracy"}, f"{shuffled} or {students}"),
        ({"columns": "accuracy", "rows": ["weak", "strong"]}, shuffled),
        ({"columns": "accuracy", "against": "mine"}, students),
        ({"columns": "roc_auc"}, students),
    ):
        assert f" in {tests}, with Holm's correction)." in study.to_markdown(**choices)


def test_each_corpus_may_have_its_own_run():
    runs = {name: own[["id", "strong"]].rename(columns={"strong": "score"}) for name, own in TESTS.items()}
    scores = on_test(tb.compare({"file": runs, "column": tb.column("strong")}, CORPORA).scores).value
    assert scores["file", "mean", "roc_auc"] == scores["column", "mean", "roc_auc"]


def test_a_runs_scores_rank_it_whatever_its_labels_say():
    test = TESTS["small"]
    run = test[["id"]].assign(score=test.strong, prediction=np.where(test.weak > 0, *LABELS[::-1]))
    scores = on_test(tb.compare({"x": run}, SMALL, columns={"score": "score"}).scores).value["x", "pairs"]
    assert scores["roc_auc"] == pytest.approx(roc_auc_score(test.label, test.strong))
    assert scores["accuracy"] == ((test.weak > 0) == test.label).mean()


def test_a_column_may_hold_labels_or_summaries():
    test = TESTS["small"].assign(
        said=lambda own: (own.weak > 0) * 1, words=lambda own: own.label.map({0: "no", 1: "yes"})
    )
    scores = on_test(
        tb.compare(map(tb.column, ["said", "words"]), tb.read_pairs(test, labels=LABELS)).scores
    ).value
    assert (scores["said", "pairs", "accuracy"], scores["words", "pairs", "accuracy"]) == (
        (test.said == test.label).mean(),
        1,
    )
    assert "roc_auc" not in scores["said", "pairs"]
    topics = tb.read_topics(
        pd.DataFrame({"document": ["A."] * 2, "reference": ["b c", "d e"], "bart": ["b c", ""]})
    )
    assert (
        on_test(tb.compare([tb.column("bart")], topics).scores).value["bart", "topics", "rouge_1_f1"] == 0.5
    )


@pytest.mark.parametrize(
    ("name", "is_positive"), [("sample_rte6", "entailment"), ("sample_rte6_novelty", "no_entailment")]
)
def test_a_search_or_novelty_task_has_an_auc_on_request(name, is_positive):
    report = tb.compare(["overlap"], name, measures="roc_auc", splits="test")
    made = report.predictions
    if name == "sample_rte6_novelty":
        run = tb.predict("overlap", name).output("test")
        best = (
            pd.Series(run.scores)
            .groupby([f"{t}/{h}" for t, h in zip(run.topics, run.hypotheses, strict=True)])
            .max()
        )
        made["score"] = -made.id.map(best)
    expected = roc_auc_score(made.gold == is_positive, made.score.fillna(-1e9))
    assert on_test(report.scores).value["overlap", name, "roc_auc"] == pytest.approx(expected)
    assert "roc_auc" not in set(tb.compare(["overlap"], name).scores.measure)


def test_repeats_gives_a_system_its_seeds():
    def seeded(text, hypothesis, seed=None):
        return float(by_seed[hypothesis][seed])

    by_seed = FRAMES["small"].set_index("hypothesis")[SEEDS].T.reset_index(drop=True)
    scores = on_test(tb.compare([seeded, tb.column("weak")], SMALL, repeats=2).scores)
    each = [roc_auc_score(TESTS["small"].label, TESTS["small"][seed]) for seed in SEEDS[:2]]
    assert scores.value["seeded", "pairs", "roc_auc"] == pytest.approx(np.mean(each))
    assert scores.sd["weak"].isna().all()


def test_runs_that_differ_by_their_seeds_alone_share_a_letter():
    rows = {
        "repeats": tb.repeats(map(tb.column, ["weak", "strong"])),
        "weak": tb.column("weak"),
        "strong": tb.column("strong"),
    }
    ranking = tb.score(rows, CORPORA["large"], measures="roc_auc").ranking
    assert dict(zip(ranking.variant, ranking.group, strict=True)) == {
        "strong": "a",
        "repeats": "ab",
        "weak": "b",
    }


@pytest.mark.parametrize(
    ("systems", "corpora", "options", "message"),
    [
        ([tb.column("waek")], SMALL, {}, "did you mean 'weak'"),
        ([tb.column("kind")], SMALL, {}, "column 'kind' has '.' for pair p0; give a score"),
        ([tb.column("weak")], "sample_rte6", {}, "no row for each pair"),
        ([tb.column("weak")], SMALL, {"repeats": 3}, "no system here has a setting `seed`"),
        ([tb.column("weak")], SMALL, {"measures": "roc_acu"}, "did you mean 'roc_auc'"),
        ([tb.column("weak")], [SMALL, SMALL], {}, "two corpora are called pairs"),
        ([tb.column("weak")], {"mean": SMALL, "b": SMALL}, {}, "cannot be called mean"),
        ([tb.column("early")], WITH_ODD_COLUMNS, {}, r"early has no test predictions; .* splits=\[dev\]"),
        (
            [tb.column("said"), tb.column("weak")],
            WITH_ODD_COLUMNS,
            {"measure": "roc_auc"},
            "said cannot be scored",
        ),
        ([tb.column("weak")], [], {}, "there is no corpus"),
        ([tb.column("weak")], FRAMES["small"], {}, "make one with read_pairs"),
        ([tb.repeats([tb.repeats(["overlap"])])], SMALL, {}, "cannot hold repeats"),
        ([tb.Variant("x", TESTS["small"][["id", "label"]], {"threshold": 1})], SMALL, {}, "no threshold can"),
        (
            [tb.column("weak"), TESTS["small"][["id", "label"]]],
            SMALL,
            {"measure": "roc_auc"},
            "cannot be scored by roc_auc",
        ),
    ],
)
def test_a_mistake_is_one_clear_line(systems, corpora, options, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.compare(systems, corpora, **options)


@pytest.mark.parametrize("kind", ["function", "threshold", "stored", "read"])
def test_a_saved_run_opens_with_its_scores(kind, tmp_path):
    def length(text, hypothesis):
        return float(len(text) % 3 + len(hypothesis))

    run = {
        "function": lambda: tb.predict(length, SMALL),
        "threshold": lambda: tb.predict(tb.Variant("x", length, {"threshold": 10}), SMALL),
        "stored": lambda: tb.predict("overlap", SMALL, runs_dir=tmp_path / "runs"),
        "read": lambda: tb.read_run(TESTS["small"][["id", "weak"]], SMALL, columns={"score": "weak"}),
    }[kind]()
    tb.predict(tb.column("strong"), SMALL).save(tmp_path / "saved")
    tb.compare([tmp_path / "saved"], SMALL)  # what this keeps there must not outlast the run
    first, again = (tb.compare({"x": each}, SMALL).scores for each in (run, run.save(tmp_path / "saved")))
    pd.testing.assert_frame_equal(first.drop(columns="run"), again.drop(columns="run"))


def test_a_run_is_saved_over_nothing_else(tmp_path):
    run = tb.predict("overlap", SMALL, runs_dir=tmp_path)
    for folder in (tmp_path, run.folder, run.folder / "manifest.json"):
        with pytest.raises(tb.TacbenchError, match="save the run in a new folder"):
            run.save(folder)


def test_a_full_disk_names_the_folder(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("tacbench.running.store.write_atomically", full)
    with pytest.raises(tb.TacbenchError, match=f"{tmp_path}/overlap.*No space left on device.*runs_dir="):
        tb.compare(["overlap"], SMALL, runs_dir=tmp_path)


def test_reports_can_be_pickled(study):
    overview = tb.score({"run": TESTS["small"][["id", "label"]]}, SMALL)
    for report in (study, overview):
        assert str(pickle.loads(pickle.dumps(report))) == str(report)


def test_the_public_functions_name_their_keywords():
    for function in (tb.compare, tb.predict, tb.tune, tb.score, tb.Report.to_latex):
        parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
        assert all(
            each.kind is not each.VAR_KEYWORD and each.annotation is not each.empty for each in parameters
        )
    with pytest.raises(tb.TacbenchError, match="unknown setting of predict: 'measure'"):
        tb.predict("overlap", SMALL, measure="accuracy")


def test_a_systems_forced_labels_rank_above_and_below_its_scores():
    class Forcing:
        def judge(self, pairs):
            yes, no = Label.ENTAILMENT, Label.NO_ENTAILMENT
            return [*map(Judgement, [0.1, 0.2, 0.8, 0.3, 0.9, 0.7], [yes, yes, None, None, no, no])]

    for label in ([0, 1, 1, 0, 1, 0], [1, 0, 0, 1, 0, 1], [1, 1, 1, 0, 0, 0]):
        corpus = tb.read_pairs(TESTS["small"][:6].assign(label=label), labels=LABELS)
        scores = tb.compare([tb.Variant("x", Forcing(), {"threshold": 0.5})], corpus).scores
        found = scores.set_index("measure").value
        assert found["roc_auc"] == pytest.approx(roc_auc_score(label, [5, 6, 4, 3, 2, 1]))
        assert found["accuracy"] == pytest.approx(np.mean(np.equal(label, [1, 1, 1, 0, 0, 0])))


def test_only_the_first_system_stops_the_others_if_it_cannot_be_built():
    unfit, faulty = tb.column("absent"), pd.DataFrame({"id": ["x"], "prediction": "entailment"})
    for rows, others_ran in (
        ([unfit, "overlap"], False),
        (["overlap", unfit], True),
        ([faulty, "overlap"], True),
    ):
        with pytest.raises(tb.TacbenchError) as raised:
            tb.compare(rows, SMALL)
        assert hasattr(raised.value, "report") == others_ran


def test_a_table_may_have_one_row_and_rows_named_by_numbers():
    report = tb.compare({1: tb.column("weak"), 22: tb.column("strong")}, SMALL)
    for rows in (22, "22", [22]):
        text = report.to_markdown(rows=rows, names={22: 3}, against=1, caption=4, columns="accuracy")
        assert [line.split(" | ")[0] for line in text.splitlines() if line.startswith("|")][2:] == ["| 3"]
        assert "\n4. " in text and "difference from 1 " in text
