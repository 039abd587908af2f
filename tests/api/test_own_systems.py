"""Users' own functions and objects: their settings, their mistakes, and keeping what they gave."""

import pickle
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pytest
import yaml

import tacbench as tb
from tacbench.model import Judgement, Label, Summary
from tacbench.systems import Overlap, TopK
from tests.api.test_compare import DEV, TEST, TOPICS, Parts, shared, values

PAIRS = tb.read_pairs(TEST, dev=DEV)


def accuracy_at(cut):
    entailed = np.array([*map(shared, TEST.premise, TEST.hypothesis)]) >= cut
    return pytest.approx((entailed == (TEST.label == "entailment")).mean())


def test_a_functions_keyword_arguments_are_its_settings():
    def at_least(text, hypothesis, share=1.0):
        return shared(text, hypothesis) >= share

    assert values(tb.compare([tb.Variant("a", at_least, {"share": 0.2})], PAIRS)) == {"a": accuracy_at(0.2)}
    tuned = tb.tune(at_least, PAIRS, grid={"share": np.array([0, 0.8])})
    assert repr(tuned.settings) == "{'share': 0.8}"
    assert tuned.system("a b c d", "a b c d e")
    with pytest.raises(tb.TacbenchError, match="did you mean 'share'"):
        tb.tune(at_least, PAIRS, grid={"shar": [0, 1]})


@dataclass
class Decider:
    threshold: float = 0.1

    def judge(self, pairs):
        entailed = (shared(pair.text, pair.hypothesis.text) >= self.threshold for pair in pairs)
        return [Judgement(0, Label.ENTAILMENT if each else Label.NO_ENTAILMENT) for each in entailed]


def test_an_object_that_applies_its_own_threshold_is_given_a_new_one():
    rows = [Decider(), tb.Variant("strict", Decider(), {"threshold": 0.9})]
    assert values(tb.compare(rows, PAIRS)) == {"Decider": accuracy_at(0.1), "strict": accuracy_at(0.9)}
    assert tb.tune(Decider(), PAIRS, grid={"threshold": [0.0, 0.7]}).system == Decider(0.7)


def test_a_summarizers_threshold_is_an_ordinary_setting():
    @dataclass
    class Echo:
        threshold: float = 0.25

        def summarize(self, topic):
            return Summary.of_text(str(self.threshold))

    report = tb.compare([Echo(), tb.Variant("b", Echo(), {"threshold": 0.5})], tb.read_topics(TOPICS))
    assert list(report.predictions.summary.unique()) == ["0.25", "0.5"]


@pytest.mark.parametrize("kind", [lambda plain: plain, dataclass])
def test_a_changed_object_keeps_its_model_but_not_what_it_cached(kind):
    @kind
    class Scaled:
        factor: int = 1

        @cached_property
        def score(self):
            return self.factor * self.model

        def judge(self, pairs):
            return [Judgement(self.score) for _ in pairs]

    system = Scaled()
    system.model = 3
    changed = tb.Variant("twice", system, {"factor": 2})
    assert [tb.entail("a", "b", each, threshold=0).score for each in (system, changed)] == [3, 6]


def test_a_whole_number_among_scores_is_not_taken_for_a_label():
    corpus = tb.read_pairs(TEST.assign(label=(TEST.label != "entailment") * 1), labels=["entailment", "no"])
    with pytest.raises(tb.TacbenchError, match="returned 0; that may be a label"):
        tb.compare([lambda text, hypothesis: shared(text, hypothesis) or 0], corpus)


@pytest.mark.parametrize(
    ("system", "message"),
    [
        (lambda claim, evidence: 1.0, "first argument is `claim`"),
        (tb.batched(lambda hypotheses, texts: []), "first argument is `hypotheses`"),
        (tb.batched(lambda texts, hypotheses: dict.fromkeys(range(len(texts)), 0.5)), "returned a dict"),
        (tb.Variant("a", shared, {"threshold": float("nan")}), "cannot be nan"),
        (tb.Variant("a", shared, grid={"threshold": 0.5}), "list the values"),
        (tb.Variant("a", tb.Variant("b", shared, grid={"threshold": [0.5]})), "b has a grid"),
        (tb.Variant("a", shared, {"retrieval": "top_k"}), r"such as TopK\(k=10\)"),
        (tb.Variant("a", shared, {"retrieval.k": 3}), r"such as TopK\(k=10\)"),
    ],
)
def test_a_system_that_would_be_misread_is_refused(system, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.compare([system], PAIRS)


@pytest.mark.parametrize(
    ("metric", "message"),
    [
        (lambda references, summaries, sources: [1, 1, 1], "first argument is `references`"),
        (lambda summaries, references, sources: dict.fromkeys(range(3), 0.5), "returned a dict"),
        (lambda summaries, references, sources: 0.5, "returned a float; return a list"),
    ],
)
def test_a_metric_that_would_be_misread_is_refused(metric, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.compare([lambda documents, query: "Rain."], tb.read_topics(TOPICS), metric)


def test_ablations_stand_beside_other_systems():
    found = values(tb.compare([tb.ablations(Parts()), lambda t, h: np.array([[shared(t, h)]])], PAIRS))
    assert list(found) == ["Parts", "Parts no first", "Parts no rest", "lambda"]
    assert found["lambda"] == found["Parts"]


def test_a_reports_predictions_can_be_compared_again():
    report = tb.compare([shared, lambda text, hypothesis: True], PAIRS, splits="test")
    assert values(tb.compare([report.predictions], PAIRS)) == values(report)


def test_a_pickled_run_needs_no_function(tmp_path):
    corpus = tb.load_corpus("sample_rte6")
    system = tb.Variant("mine", lambda t, h: shared(t, h), {"retrieval": TopK(k=2), "threshold": 0.2})
    report = tb.compare([pickle.loads(pickle.dumps(tb.predict(system, corpus)))], corpus)
    pd.testing.assert_frame_equal(report.scores, tb.compare([system], corpus).scores)
    assert (report.write(tmp_path) / "index.html").exists()


def test_a_stored_prediction_keeps_its_threshold_under_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    run = tb.predict(tb.Variant("a", "overlap", {"threshold": 0.99}), PAIRS, runs_dir="~/runs")
    assert run.folder.parent == tmp_path / "runs"
    assert values(tb.compare({"a": run.folder}, PAIRS)) == {"a": accuracy_at(0.99)}
    assert len(values(tb.compare([tmp_path / "runs"], PAIRS))) == 2


def test_numpys_values_are_written_as_plain_ones(tmp_path):
    tb.tune("overlap", PAIRS, grid={"stop_list": [np.False_]}).write(tmp_path)
    assert yaml.safe_load((tmp_path / "system/overlap_tuned.yaml").read_text())["stop_list"] is False


def test_a_missing_config_folder_is_an_error():
    with pytest.raises(tb.TacbenchError, match="extended: is no folder"):
        tb.load_system("uaic", "extended")


def test_documents_are_not_taken_from_keys():
    assert tb.summarize({"a": "The dam broke."}, system="lead").text == "The dam broke."
    with pytest.raises(tb.TacbenchError, match="column of texts"):
        tb.summarize(TOPICS, system="lead")


def test_a_corpus_shows_its_size_and_not_its_texts():
    assert repr(PAIRS) == "<Corpus pairs, pairs; dev: 100, test: 120>"


def test_a_report_can_be_pickled():
    for report in (tb.compare([shared, *tb.ablations(Parts())], PAIRS), tb.tune(shared, PAIRS)):
        opened = pickle.loads(pickle.dumps(report))
        assert str(opened) == str(report)
        pd.testing.assert_frame_equal(opened.predictions, report.predictions)


def test_a_learner_gets_its_pairs_in_an_order_that_shared_premises_do_not_change():
    class Listener:
        def fit(self, pairs, gold):
            self.heard = [pair.topic.id for pair in pairs]

        def judge(self, pairs):
            return [Judgement(self.heard == sorted(self.heard)) for _ in pairs]

    corpus = tb.read_pairs(TEST, dev=DEV.assign(premise=[*DEV.premise[:50]] * 2))
    report = tb.compare([tb.Variant("a", Listener(), {"threshold": 0.5})], corpus, splits="test")
    assert set(report.predictions.score) == {1}


def test_a_functions_own_threshold_is_the_one_that_is_changed():
    def at_least(text, hypothesis, threshold=0.1):
        return shared(text, hypothesis) >= threshold

    rows = [at_least, tb.Variant("strict", at_least, {"threshold": 0.9})]
    assert values(tb.compare(rows, PAIRS)) == {"at_least": accuracy_at(0.1), "strict": accuracy_at(0.9)}
    assert tb.entail("a b", "a c", at_least, threshold=0.9).label is Label.NO_ENTAILMENT
    tuned = tb.tune(at_least, PAIRS, grid={"threshold": [0.0, 0.7]})
    assert values(tb.compare({"a": tuned.system}, PAIRS)) == {"a": accuracy_at(0.7)}


def test_a_tuned_threshold_does_not_replace_a_functions_argument():
    tuned = tb.tune(lambda text, hypothesis, threshold=10: shared(text, hypothesis) * threshold, PAIRS)
    assert tb.entail("a", "a", tuned.system).score == 10


def test_a_series_is_read_by_its_index():
    def ranked(texts, hypotheses):
        return pd.Series(map(shared, texts, hypotheses)).sort_values()

    assert values(tb.compare({"a": tb.batched(ranked)}, PAIRS)) == values(tb.compare({"a": shared}, PAIRS))
    with pytest.raises(tb.TacbenchError, match="index is not the positions"):
        tb.compare([tb.batched(lambda texts, hypotheses: pd.Series(0.5, index=hypotheses))], PAIRS)


class Keeps:
    def __init__(self, factor=1):
        self.factor, self.model = factor, 3

    def judge(self, pairs):
        return [Judgement(self.factor * self.model) for _ in pairs]


class Derives(Keeps):
    def __init__(self, factor=1):
        self.factor, self.model = factor, sum(factor for _ in range(3))


class Prepares(Keeps):
    def __init__(self):
        super().__init__()
        self.prepare()

    def prepare(self):
        self.model = 3 * self.factor


def test_a_plain_object_is_changed_only_if_nothing_was_derived_from_the_setting():
    assert tb.entail("a", "b", tb.Variant("a", Keeps(), {"factor": 2}), threshold=0).score == 6
    for kind in (Derives, Prepares):
        with pytest.raises(tb.TacbenchError, match="uses `factor` in __init__"):
            tb.entail("a", "b", tb.Variant("a", kind(), {"factor": 2}), threshold=0)


def test_a_parameter_that_names_a_column_is_given_its_cell():
    corpus = tb.read_pairs(TEST.assign(hint=TEST.label, share="0"))
    rows = {
        "one": lambda text, hypothesis, hint: hint,
        "many": tb.batched(lambda texts, hypotheses, hint=None: hint),
        "setting": lambda text, hypothesis, share=0.9: shared(text, hypothesis) >= share,
    }
    assert values(tb.compare(rows, corpus)) == {"one": 1, "many": 1, "setting": accuracy_at(0.9)}
    with pytest.raises(
        tb.TacbenchError, match=r"`hnit` names no other column of the corpus, which has .*hint"
    ):
        tb.compare([lambda text, hypothesis, hnit: hnit], corpus)


def test_a_summarizer_and_a_metric_can_name_columns_too():
    def width(summaries, references, sources, tone):
        return [len(each) for each in tone]

    report = tb.compare(
        [lambda documents, query, tone: tone], tb.read_topics(TOPICS.assign(tone="dry")), width
    )
    assert set(report.predictions.summary) == {"dry"} and set(report.scores.value) == {3}


def test_a_changed_system_does_not_get_the_defaults_threshold():
    assert tb.entail("a dam", "a dam", Overlap()).label is Label.ENTAILMENT
    with pytest.raises(tb.TacbenchError, match="tuned for its default settings"):
        tb.entail("a dam", "a dam", Overlap(stop_list=False))


def numbered(*labels):
    return tb.read_pairs(TEST.assign(label=(TEST.label == labels[1]) * 1), labels=labels)


def test_whole_floats_that_could_be_labels_or_scores_are_refused():
    def rounded(text, hypothesis):
        return np.round(shared(text, hypothesis) - 0.2)

    assert values(tb.compare([rounded], numbered("no_entailment", "entailment")))["rounded"] > 0.6
    with pytest.raises(tb.TacbenchError, match="only 0, 1, which could be labels or scores"):
        tb.compare([rounded], numbered("entailment", "no_entailment"))
    with pytest.raises(tb.TacbenchError, match="only 0, 1, 2, which could be labels or scores"):
        tb.compare([lambda text, hypothesis: round(2 * shared(text, hypothesis))], PAIRS)


def test_a_summarizing_function_gets_its_threshold():
    row = tb.Variant("a", lambda documents, query, threshold=0.1: str(threshold), {"threshold": 0.5})
    assert set(tb.compare([row], tb.read_topics(TOPICS)).predictions.summary) == {"0.5"}


def test_a_function_gets_the_text_as_it_was_written():
    given, heard = ("Ann: Hi.\nBo:  Bye.", "- Hi\n- Bye"), []
    corpus = tb.read_pairs([{"text": given[0], "hypothesis": given[1], "label": "entailment"}])
    tb.predict(lambda *texts: heard.append(texts) or True, corpus)
    tb.predict(tb.batched(lambda texts, claims: heard.append((*texts, *claims)) or [True]), corpus)
    assert heard == [given, given]
