import os
import subprocess
import sys

import pytest

import tacbench as tb
from tacbench.entailment.nli.classes import class_labels
from tacbench.entailment.nli.model import Belief, decisive
from tacbench.errors import TacbenchError
from tacbench.model import Document, Hypothesis, Label, Task, Topic
from tacbench.neural import checkpoint, hardware
from tacbench.running.recipe import Recipe
from tacbench.systems import Nli, Stacked
from tests.checkpoints import SMALL_NLI, changed_copy, forget_answers, tiny_model
from tests.checkpoints import empty_cache as empty_cache

TEXT = "A woman is playing the violin in a park."
HYPOTHESES = "A woman is making music.", "The woman is asleep in bed.", "The woman is a famous teacher."
PARSED = "pkutm", "uaic", "roles"  # the groups of stacked that need word lists
CLASSIFIER = "AutoModelForSequenceClassification"
UNNAMED = {"id2label": {n: f"LABEL_{n}" for n in range(3)}, "label2id": {f"LABEL_{n}": n for n in range(3)}}
ENTAILS, NEUTRAL, CONTRADICTS = Label.ENTAILMENT, Label.UNKNOWN, Label.CONTRADICTION


@pytest.fixture
def nli(empty_cache):
    return Nli(SMALL_NLI, precision="float32")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    labels = {"id2label": {0: "ENTAILMENT", 1: "NEUTRAL", 2: "CONTRADICTION"}}
    return tiny_model(tmp_path_factory.mktemp("model"), "FacebookAI/roberta-base", CLASSIFIER, **labels)


def pairs_of(passages, *hypotheses):
    numbered = tuple(Hypothesis(str(n), text) for n, text in enumerate(hypotheses))
    return list(Topic("t", (Document("d", tuple(passages)),), numbered).pairs())


def corpus_of_three():
    import pandas as pd

    labels = ["entailment", "contradiction", "neutral"]
    dev, test = (
        pd.DataFrame({"text": text, "hypothesis": HYPOTHESES, "label": labels}) for text in (TEXT * 2, TEXT)
    )
    return tb.read_pairs(test, dev=dev)


def test_the_label_is_the_most_probable_class_and_one_scale_orders_them(nli):
    entailed, contradicted, neutral = judged = nli.judge(pairs_of([TEXT], *HYPOTHESES))
    assert [judgement.label for judgement in judged] == [ENTAILS, CONTRADICTS, NEUTRAL]
    assert contradicted.score < -0.5 < neutral.score < 0.5 < entailed.score


def test_the_most_probable_class_needs_no_majority():
    beliefs = Belief(0.4, 0.3), Belief(0.3, 0.4), Belief(0.3, 0.3)
    assert [belief.label for belief in beliefs] == [ENTAILS, CONTRADICTS, NEUTRAL]


@pytest.mark.parametrize("is_deberta", [True, False])
def test_probabilities_equal_those_of_the_transformers_pipeline(empty_cache, saved, is_deberta):
    from transformers import pipeline

    model = SMALL_NLI if is_deberta else str(saved)
    classify = pipeline("text-classification", model, top_k=None, device="cpu")
    beliefs = Nli(model, precision="float32").beliefs([TEXT] * 3, HYPOTHESES)
    for hypothesis, belief in zip(HYPOTHESES, beliefs, strict=True):
        found = {
            row["label"].lower(): row["score"] for row in classify({"text": TEXT, "text_pair": hypothesis})
        }
        assert belief == pytest.approx((found["entailment"], found["contradiction"]), abs=1e-5)


def test_a_threshold_decides_when_given_or_tuned_and_in_search(nli):
    systems = {"own": nli, "given": tb.Variant("given", nli, {"threshold": [-2, 2]})}
    predictions = tb.compare(systems, corpus_of_three(), splits=["test"]).predictions
    labels = predictions.groupby("variant").prediction.agg(set)
    assert labels["own"] == {"entailment", "contradiction", "unknown"}
    assert labels["given"] == {"unknown"}
    assert tb.entail(TEXT, HYPOTHESES[0], nli, threshold=2).label is Label.NO_ENTAILMENT
    for unforced in (nli.for_task(Task.SEARCH), Recipe.of(nli, "nli").variant("tuned").build()):
        assert unforced.judge(pairs_of([TEXT], HYPOTHESES[0]))[0].label is None


def test_a_released_config_keeps_its_threshold():
    released = {"_target_": "tacbench.entailment.nli.Nli", "model": "any", "device": "cpu"}
    assert not Recipe.from_json(released).build().own_labels


def test_the_end_of_a_long_text_is_read_and_the_windows_are_reported(nli):
    filler = " ".join(f"Train {n} left the station at noon." for n in range(70))
    found, absent, _ = nli.beliefs([f"{filler} {TEXT}", filler, TEXT], [TEXT] * 3)
    assert found.entailment > 0.5 > absent.entailment
    assert nli.take_tallies() == {"long texts read in overlapping windows": 2}
    assert nli.take_tallies() == {}


def test_any_window_may_entail_and_otherwise_contradict():
    entails, neutral, contradicts = Belief(0.8, 0.1), Belief(0.2, 0.1), Belief(0.0, 0.9)
    assert decisive([contradicts, entails, neutral]) == entails
    assert decisive([neutral, contradicts]) == contradicts


def test_a_long_hypothesis_is_refused_unless_its_pair_fits(empty_cache, saved):
    assert Nli(str(saved)).beliefs([TEXT], [TEXT * 40])
    with pytest.raises(TacbenchError, match="limit of 256 tokens"):
        Nli(str(saved)).beliefs([TEXT * 40], [TEXT * 40])


def test_cached_beliefs_need_no_torch(nli):
    (first,) = nli.beliefs([TEXT], HYPOTHESES[:1])
    program = (
        f"import sys; from tacbench.systems import Nli;"
        f"nli = Nli({SMALL_NLI!r}, precision='float32'); nli.notes;"
        f"print(nli.beliefs([{' ' + TEXT!r}], {HYPOTHESES[:1]})[0], 'torch' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, env=os.environ)
    assert printed == f"{first} False\n"


def test_the_precision_that_runs_is_in_keys_caches_and_notes(empty_cache, saved, monkeypatch):
    found = {}
    for precision in ("float32", "bfloat16"):
        monkeypatch.setattr(hardware, "has_bfloat16", lambda has=precision == "bfloat16": has)
        auto, named = Nli(str(saved), device="cpu"), Nli(str(saved), precision=precision)
        assert auto.resources() == named.resources()
        assert precision in auto.resources()["nli_model"]
        assert f"in {precision}" in auto.notes[0]
        found[precision] = auto.beliefs([TEXT], [TEXT])
        forget_answers()
    assert found["float32"] != found["bfloat16"]
    assert hardware.chosen_precision("auto", "cuda") == "float32"


def test_a_revision_pins_the_model(nli, saved):
    commit = nli.checkpoint.revision
    assert len(commit) == 40
    assert commit in nli.notes[0]
    assert Nli(SMALL_NLI, precision="float32", revision=commit).resources() == nli.resources()
    with pytest.raises(TacbenchError, match="revision 'no-such-tag'"):
        Nli(SMALL_NLI, revision="no-such-tag").resources()
    with pytest.raises(TacbenchError, match="no revisions"):
        Nli(str(saved), revision=commit).resources()


def test_context_completes_a_passage_but_never_speaks_for_it(nli):
    passages = "Maria Okafor is a nurse.", "She lives in Lagos."
    assert nli.premises(pairs_of(passages, "Okafor lives in Lagos."))[1] == " ".join(passages)
    assert nli.premises(pairs_of(passages, "Maria Okafor is a nurse."))[1] == passages[1]
    items = pairs_of(["Tenants must not:", "(a) keep dogs."], "Tenants must not keep dogs.")
    assert nli.premises(items)[1] == "Tenants must not: (a) keep dogs."
    assert Nli(SMALL_NLI, context=False).premises(items)[1] == "(a) keep dogs."


def test_unnamed_classes_need_a_map(empty_cache, saved, tmp_path, tacbench):
    unnamed = changed_copy(saved, tmp_path / "unnamed", **UNNAMED)
    command = "run", "system=nli", "corpus=sample_rte5", f"system.model={unnamed}", "splits=[test]"
    assert "system.labels={LABEL_0:...,LABEL_1:...,LABEL_2:...}" in tacbench(*command, fails=True)
    assert "unnamed" in tacbench(
        *command, "system.labels={LABEL_0:entailment,LABEL_1:neutral,LABEL_2:contradiction}"
    )
    (swapped,) = Nli(unnamed, labels=["contradiction", "neutral", "entailment"]).beliefs([TEXT], [TEXT])
    assert swapped[::-1] == pytest.approx(Nli(str(saved)).beliefs([TEXT], [TEXT])[0], abs=0.01)


def test_a_map_names_each_class_once():
    given = {2: "entailment", "LABEL_0": "Neutral", "1": "contradiction"}
    assert class_labels(UNNAMED, given, "m") == [NEUTRAL, CONTRADICTS, ENTAILS]
    assert class_labels({}, ("not_entailment", "entailment"), "m") == [Label.NO_ENTAILMENT, ENTAILS]
    for wrong in ({"LABEL_0": "entailment"}, ("entailment", "neutral"), given | {"LABEL_2": "neutral"}):
        with pytest.raises(TacbenchError, match="one meaning for each class"):
            class_labels(UNNAMED, wrong, "m")
    with pytest.raises(TacbenchError, match="did you mean 'neutral'"):
        class_labels(UNNAMED, ("entailment", "nuetral", "contradiction"), "m")


def test_a_two_way_model_never_contradicts():
    labels = class_labels({"id2label": {"0": "not_entailment", "1": "entailment"}}, None, "m")
    assert Belief.of([0.75, 0.25], labels) == (0.25, 0)


@pytest.mark.parametrize("lost", ["*token*", "*.safetensors", "config.json"])
def test_an_incomplete_folder_is_refused(empty_cache, saved, tmp_path, lost):
    with pytest.raises(TacbenchError, match="model 'part'"):
        Nli(changed_copy(saved, tmp_path / "part", without=lost)).beliefs([TEXT], [TEXT])


def test_a_model_without_its_classifier_is_refused(empty_cache, tmp_path):
    headless = tiny_model(tmp_path / "headless", "FacebookAI/roberta-base", "AutoModel")
    with pytest.raises(TacbenchError, match="lacks weights"):
        Nli(str(headless), labels=("entailment", "neutral")).beliefs([TEXT], [TEXT])


def test_a_missing_folder_is_named(empty_cache, tmp_path):
    with pytest.raises(TacbenchError, match="is not a folder"):
        Nli(str(tmp_path / "absent")).resources()


@pytest.mark.parametrize(
    "arguments",
    [["system=nli"], ["system=stacked", "system.nli=true", *(f"system.{group}=false" for group in PARSED)]],
)
def test_without_the_extra_one_line_says_what_to_install(tacbench, monkeypatch, arguments):
    monkeypatch.setattr(checkpoint, "find_spec", lambda name: None)
    message = tacbench("run", *arguments, "corpus=sample_rte5", fails=True)
    assert 'pip install ".[nli]"' in message
    assert message.count("\n") == 1


def test_stacked_asks_the_model_about_its_first_candidates_only(nli):
    off = dict.fromkeys(["lexical", "search", *PARSED], False)
    stacked = Stacked(**off, nli=True, nli_candidates=1, nli_system=nli)
    names, values = stacked.features(pairs_of(["Prices rose.", TEXT], HYPOTHESES[0]))
    columns = dict(zip((name.feature for name in names), values.T.tolist(), strict=True))
    assert columns["asked"] == [0, 1]
    assert columns["entailment"] == [0, nli.beliefs([TEXT], HYPOTHESES[:1])[0].entailment]
