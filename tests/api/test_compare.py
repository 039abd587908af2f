"""The Python interface, as it is used in a notebook."""

import random
import subprocess
import sys
import threading
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score

import tacbench as tb
from tacbench.model import Judgement, Label
from tacbench.systems import Lead, Overlap


def frame(size, seed):
    rng, rows = random.Random(seed), []
    for number in range(size):
        words, entailed = rng.sample([f"w{n}" for n in range(300)], 40), rng.random() < 0.5
        known = rng.randint(2, 5) if entailed else rng.randint(0, 3)
        hypothesis = " ".join([*words[:known], *(f"x{n}" for n in range(5 - known))])
        rows.append(
            (f"p{number}", " ".join(words), hypothesis, "entailment" if entailed else "no_entailment")
        )
    return pd.DataFrame(rows, columns=["id", "premise", "hypothesis", "label"])


TEST, DEV = frame(120, 1), frame(100, 2)
TOPICS = pd.DataFrame(
    {
        "article": [
            "The dam broke.\n\nAid came.",
            "Rain fell.\n\nThe river rose.",
            "Crops died.\n\nPrices rose.",
        ],
        "summary": ["The dam broke.", "The river rose.", "Crops died."],
    }
)


def shared(text, hypothesis):
    return np.mean([word in text.split() for word in hypothesis.split()])


@pytest.fixture(autouse=True)
def leaves_the_folder_empty(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    yield
    assert not list((tmp_path / "here").iterdir())


@pytest.fixture(scope="module")
def pairs():
    return tb.read_pairs(TEST, dev=DEV)


def values(report, measure="accuracy", split="test"):
    rows = report.scores.query("split == @split and measure == @measure")
    return dict(zip(rows.variant, rows.value, strict=True))


def test_a_function_an_object_a_name_and_runs_are_scored_alike(pairs, tmp_path):
    stored = tb.predict("overlap", pairs, runs_dir=tmp_path / "runs")
    in_lists = tb.batched(lambda texts, hypotheses: np.array([*map(shared, texts, hypotheses)]))
    systems = [shared, in_lists, Overlap(), "overlap", tb.predict(shared, pairs), stored.folder]
    found = values(tb.compare(systems, pairs))
    assert list(found) == ["shared", "lambda", "overlap", "overlap 2", "shared 2", stored.folder.name]
    on_dev, on_test = (np.array([*map(shared, each.premise, each.hypothesis)]) for each in (DEV, TEST))
    cut = max(
        [1, 0.8, 0.6, 0.4, 0.2], key=lambda cut: accuracy_score(DEV.label == "entailment", on_dev >= cut)
    )
    assert [*found.values()] == pytest.approx(
        [accuracy_score(TEST.label == "entailment", on_test >= cut)] * 6
    )


def test_the_frames_agree_with_each_other(pairs):
    report = tb.compare({"all": lambda text, hypothesis: True, "mine": shared}, pairs)
    made = report.predictions.query("split == 'test'")
    right = {name: (own.prediction == own.gold).mean() for name, own in made.groupby("variant")}
    assert values(report) == pytest.approx(right)
    assert list(made.query("variant == 'mine'").id) == list(TEST.id)
    (tested,) = report.comparisons.query("split == 'test'").itertuples()
    assert (tested.variant, tested.against) == ("mine", "all")
    assert tested.low < tested.difference == pytest.approx(right["mine"] - right["all"])
    assert tested.p == tested.p_corrected < 0.01


def test_a_redefined_function_gives_the_new_result(pairs, tmp_path):
    found = []
    for answer in (True, False):

        def mine(text, hypothesis, answer=answer):
            return answer

        found.append(values(tb.compare([mine], pairs, runs_dir=tmp_path / "runs"))["mine"])
    assert found == pytest.approx([(TEST.label == label).mean() for label in ("entailment", "no_entailment")])
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    "yes", [True, np.True_, "ENTAILMENT", Label.ENTAILMENT, Judgement(0, Label.ENTAILMENT)]
)
def test_a_label_is_taken_as_it_is(pairs, yes):
    report = tb.compare([lambda text, hypothesis: yes], pairs)
    assert set(report.predictions.prediction) == {"entailment"}
    assert "tuned" not in str(report)


def test_whole_numbers_are_the_labels_of_a_corpus_that_numbers_them():
    corpus = tb.read_pairs(TEST.assign(label=(TEST.label != "entailment") * 1), labels=["entailment", "no"])
    assert set(tb.compare([lambda text, hypothesis: 0], corpus).predictions.prediction) == {"entailment"}
    with pytest.raises(tb.TacbenchError, match="returned 7; return a score as a float"):
        tb.compare([lambda text, hypothesis: 7], corpus)


def test_a_failure_names_the_item_and_keeps_the_other_rows(pairs):
    def fragile(text, hypothesis):
        return 1 / (text != TEST.premise[7])

    with pytest.raises(tb.TacbenchError, match="fragile failed: on pair p7: ZeroDivisionError") as caught:
        tb.compare([shared, fragile], pairs)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    assert list(values(caught.value.report)) == ["shared"]


@pytest.mark.parametrize(
    ("system", "options", "message"),
    [
        (lambda text, hypothesis: None, {}, "lambda failed: on pair .* it returned None"),
        (lambda text, hypothesis: float("nan"), {}, "returned nan"),
        (lambda text, hypothesis: "maybe", {}, "returned 'maybe'"),
        (tb.batched(lambda texts, hypotheses: [1.0]), {}, "returned 1 answers"),
        (Overlap, {}, r"as in Overlap\(\)"),
        (Lead(), {}, "needs an entailment system"),
        ("ovrlap", {}, "did you mean 'overlap'"),
        (3, {}, "cannot be a int"),
        (shared, {"mesure": "accuracy"}, "did you mean 'measure'"),
        (shared, {"jobs": 0}, "jobs cannot be 0"),
        (tb.Variant("a", Overlap(), {"stoplist": False}), {}, "did you mean 'stop_list'"),
        (tb.Variant("a", shared, against="b"), {}, "add that row"),
    ],
)
def test_a_mistake_is_one_clear_line(pairs, system, options, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.compare([system], pairs, **options)


def test_a_run_from_other_data_is_refused(pairs):
    with pytest.raises(tb.TacbenchError, match="other data"):
        tb.compare([tb.predict(shared, tb.read_pairs(DEV))], pairs)


def test_a_frame_of_predictions_is_matched_by_id(pairs):
    answers = TEST[["id", "label"]].rename(columns={"label": "prediction"}).sample(frac=1, random_state=0)
    assert values(tb.compare({"a": tb.read_run(answers, pairs), "b": answers}, pairs)) == {"a": 1, "b": 1}


def test_a_lambda_runs_in_several_processes_and_a_lock_does_not():
    corpus, weight, lock = tb.read_pairs(frame(900, 3)), 2, threading.Lock()
    scores = [tb.compare([lambda t, h: weight * shared(t, h)], corpus, jobs=jobs).scores for jobs in (1, 2)]
    pd.testing.assert_frame_equal(*scores)
    with pytest.raises(tb.TacbenchError, match="jobs=1"):
        tb.compare([lambda text, hypothesis: lock.locked()], corpus, jobs=2)


@dataclass
class Memory:
    """It would be perfect if one fold's pairs were still known in the next."""

    known: dict

    def fit(self, pairs, gold):
        self.known.update({pair.text: gold.labels[pair.id] for pair in pairs})

    def judge(self, pairs):
        return [Judgement(0, self.known.get(pair.text, Label.ENTAILMENT)) for pair in pairs]


def test_an_object_that_learns_is_fitted_on_a_copy():
    system = Memory({})
    assert values(tb.compare([system], tb.read_pairs(TEST))) == {
        "Memory": (TEST.label == "entailment").mean()
    }
    assert system.known == {}


class Reticent:
    silent = 0

    def judge(self, pairs):
        self.silent = len(pairs) - 1
        return [Judgement(1, Label.ENTAILMENT), *[None] * self.silent]

    def take_tallies(self):
        return {"refusals": self.silent}


def test_no_answer_counts_against_a_system_and_its_tallies_are_shown():
    report = tb.compare([Reticent()], tb.read_pairs(TEST.assign(label="entailment")))
    assert values(report) == {"Reticent": 1 / 120}
    assert "119 refusals" in str(report)


class Parts:
    switches = ("first", "rest")

    def __init__(self):
        self.first = self.rest = True

    def judge(self, pairs):
        words = ((pair.text.split(), pair.hypothesis.text.split()) for pair in pairs)
        return [
            Judgement(self.first * (h[0] in t) + self.rest * sum(w in t for w in h[1:])) for t, h in words
        ]


def test_any_object_with_switches_can_be_ablated(pairs):
    report = tb.compare(tb.ablations(Parts()), pairs)
    found = values(report)
    assert list(found) == ["Parts", "Parts no first", "Parts no rest"]
    assert found["Parts"] > found["Parts no rest"]
    assert "Weighted relevance" in str(report)


def test_a_tuned_system_keeps_its_choices(pairs):
    tuned = tb.tune(Parts(), pairs, grid={"rest": [False, True]}, measure="entailment_f1")
    assert tuned.settings == {"rest": True}
    assert values(tb.compare([tuned.system], tb.read_pairs(TEST))) == values(tuned)
    (cut,) = tuned.thresholds
    for known in range(1, 6):
        judgement = tb.entail("a b c d e"[: 2 * known], "a b c d e", tuned.system)
        assert (judgement.label is Label.ENTAILMENT) == (known >= cut)


def test_a_tuned_config_loads_with_its_threshold(pairs, tmp_path):
    tuned = tb.tune("overlap", pairs, measure="entailment_recall", min_precision=0.95)
    system = tb.load_system("overlap_tuned", config_dir=tuned.write(tmp_path / "tuned"))
    assert isinstance(system, Overlap)
    assert values(tb.compare([system], pairs)) == values(tuned) != values(tb.compare(["overlap"], pairs))


def test_functions_summarize_and_score():
    def first(documents, query):
        return documents[0].split("\n")[0]

    def exact(summaries, references, sources):
        assert sources == list(TOPICS.article)
        return [summary in own for summary, own in zip(summaries, references, strict=True)]

    report = tb.compare([first, lambda documents, query: ""], tb.read_topics(TOPICS), [exact, "rouge"])
    assert values(report, "exact") == {"first": pytest.approx(2 / 3), "lambda": 0}
    assert values(report, "rouge_1_f1")["first"] == pytest.approx(2 / 3)
    assert list(report.predictions.summary[:3]) == ["The dam broke.", "Rain fell.", "Crops died."]
    assert tb.summarize(TOPICS.article[0], system=first).text == "The dam broke."


def test_two_scorers_with_the_same_measures_are_both_reported():
    scorers = [tb.load_scorer("rouge"), tb.load_scorer("rouge", stem=False)]
    report = tb.compare([lambda documents, query: "crop"], tb.read_topics(TOPICS), scorers)
    assert values(report, "rouge_1_f1")["lambda"] > values(report, "rouge_1_f1_2")["lambda"] == 0


def test_python_and_the_command_line_write_the_same_scores(tmp_path):
    tb.run(["system=lead", "baselines=false", "corpus=sample_tac2010", "runs_dir=null", f"out={tmp_path}/a"])
    tb.compare([Lead()], "sample_tac2010").write(tmp_path / "b")
    assert (tmp_path / "a/scores.csv").read_text() == (tmp_path / "b/scores.csv").read_text()


def test_a_name_stays_text_in_a_notebook(pairs):
    shown = tb.compare({"<script>&": shared}, pairs)._repr_html_()
    assert "&lt;script&gt;&amp;" in shown and "<script" not in shown


def test_objects_and_frames_need_neither_hydra_nor_spacy(tmp_path):
    TEST.to_csv(tmp_path / "test.csv", index=False)
    code = (
        "import sys, pandas, tacbench as tb; from tacbench.systems import Overlap;"
        f"frame = pandas.read_csv(r'{tmp_path}/test.csv');"
        "print(tb.compare([Overlap()], tb.read_pairs(frame)), *sys.modules)"
    )
    words = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "Accuracy" in words and not {"hydra", "omegaconf", "spacy", "numba"} & set(words)
