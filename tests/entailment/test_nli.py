import json
import shutil

import pytest

from tacbench.entailment.nli import model as nli_model
from tacbench.entailment.nli.model import Belief, NliModel
from tacbench.entailment.nli.system import Nli
from tacbench.errors import TacbenchError
from tacbench.model import Document, Hypothesis, Topic

SMALL = "cross-encoder/nli-deberta-v3-xsmall"  # its labels are not in the default model's order
TEXT = "A woman is playing the violin in a park."
PARSED = "pkutm", "uaic", "roles"  # the groups of stacked that need word lists
HYPOTHESES = "A woman is making music.", "The woman is asleep in bed.", "The woman is a famous teacher."


@pytest.fixture(scope="module")
def network():
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    return nli_model._network(NliModel(SMALL))


@pytest.fixture
def model(network, monkeypatch, tmp_path):
    """The small model, with an empty cache."""
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path / "cache"))
    nli_model._cache.cache_clear()
    return NliModel(SMALL)


@pytest.fixture(scope="module")
def saved(network, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    network.network.save_pretrained(folder)
    network.tokenizer.save_pretrained(folder)
    return folder


def relabelled(saved, folder, *labels):
    shutil.copytree(saved, folder)
    config = json.loads((folder / "config.json").read_text())
    config |= {"id2label": dict(enumerate(labels)), "label2id": {label: n for n, label in enumerate(labels)}}
    (folder / "config.json").write_text(json.dumps(config))
    return NliModel(str(folder))


def pairs_of(passages, hypothesis):
    return list(Topic("t", (Document("d", tuple(passages)),), (Hypothesis("h", hypothesis),)).pairs())


def test_one_scale_orders_the_three_labels(model):
    entailed, contradicted, neutral = (Nli(SMALL).judge(pairs_of([TEXT], h))[0].score for h in HYPOTHESES)
    assert contradicted < -0.5 < neutral < 0.5 < entailed


def test_probabilities_equal_those_of_the_transformers_pipeline(model):
    from transformers import pipeline

    classify = pipeline("text-classification", SMALL, top_k=None, device="cpu")
    beliefs = NliModel(SMALL, "float32").beliefs([(TEXT, hypothesis) for hypothesis in HYPOTHESES])
    for hypothesis, belief in zip(HYPOTHESES, beliefs, strict=True):
        expected = {row["label"]: row["score"] for row in classify({"text": TEXT, "text_pair": hypothesis})}
        assert belief == pytest.approx((expected["entailment"], expected["contradiction"]), abs=1e-4)


def test_a_belief_does_not_depend_on_its_batch(network):
    inputs = [(text, hypothesis) for text in (TEXT, TEXT * 3) for hypothesis in HYPOTHESES]
    for one, belief in zip(inputs, network.beliefs(inputs), strict=True):
        assert network.beliefs([one])[0] == pytest.approx(belief, abs=0.01)


def test_the_end_of_a_long_text_is_read(model, network):
    filler = " ".join(f"Train {n} left the station at noon." for n in range(70))
    assert len(network.windows(f"{filler} {TEXT}", TEXT)) > 1
    found, absent = model.beliefs([(f"{filler} {TEXT}", TEXT), (filler, TEXT)])
    assert found.entailment > 0.5 > absent.entailment


def test_any_window_may_entail_and_otherwise_contradict(network):
    from tacbench.entailment.nli.network import decisive

    entails, neutral, contradicts = Belief(0.8, 0.1), Belief(0.2, 0.1), Belief(0.0, 0.9)
    assert decisive([contradicts, entails, neutral]) == entails
    assert decisive([neutral, contradicts]) == contradicts


def test_a_hypothesis_too_long_for_the_model_is_refused(model):
    with pytest.raises(TacbenchError, match="limit of 256 tokens"):
        model.beliefs([(TEXT, TEXT * 40)])


def test_cached_beliefs_need_no_network(model, monkeypatch):
    first = model.beliefs([(TEXT, HYPOTHESES[0])])
    nli_model._cache.cache_clear()
    monkeypatch.delattr(nli_model, "_network")
    assert model.beliefs([(f" {TEXT}\n", HYPOTHESES[0])]) == first


def test_context_completes_a_passage_but_never_speaks_for_it(model):
    passages = "Maria Okafor is a nurse.", "She lives in Lagos."
    assert Nli(SMALL).premises(pairs_of(passages, "Okafor lives in Lagos."))[1] == " ".join(passages)
    assert Nli(SMALL).premises(pairs_of(passages, "Maria Okafor is a nurse."))[1] == passages[1]
    items = pairs_of(["Tenants must not:", "(a) keep dogs."], "Tenants must not keep dogs.")
    assert Nli(SMALL).premises(items)[1] == "Tenants must not: (a) keep dogs."
    assert Nli(SMALL, context=False).premises(items)[1] == "(a) keep dogs."


def test_a_folders_config_gives_the_label_order(model, saved, tmp_path):
    swapped = relabelled(saved, tmp_path / "swapped", "ENTAILMENT", "CONTRADICTION", "NEUTRAL")
    inputs = [(TEXT, HYPOTHESES[0])]
    assert swapped.beliefs(inputs)[0][::-1] == pytest.approx(model.beliefs(inputs)[0], abs=0.01)


def test_a_two_way_model_never_contradicts(network):
    from tacbench.entailment.nli.network import label_columns

    assert label_columns({0: "not_entailment", 1: "entailment"}, "any") == ([1], [])


def test_unnamed_labels_are_refused(model, saved, tmp_path):
    with pytest.raises(TacbenchError, match="id2label"):
        relabelled(saved, tmp_path / "unnamed", "LABEL_0", "LABEL_1", "LABEL_2").beliefs([(TEXT, TEXT)])


@pytest.mark.parametrize("lost", ["*token*", "*.safetensors", "config.json"])
def test_an_incomplete_folder_is_refused(model, saved, tmp_path, lost):
    shutil.copytree(saved, tmp_path / "part", ignore=shutil.ignore_patterns(lost))
    with pytest.raises(TacbenchError, match=r"NLI model '.*part'"):
        NliModel(str(tmp_path / "part")).beliefs([(TEXT, TEXT)])


def test_a_model_without_its_classifier_is_refused(model, network, saved, tmp_path):
    shutil.copytree(saved, tmp_path / "headless")
    network.network.base_model.save_pretrained(tmp_path / "headless")
    with pytest.raises(TacbenchError, match="lacks weights"):
        NliModel(str(tmp_path / "headless")).beliefs([(TEXT, TEXT)])


def test_a_missing_folder_is_named(model, tmp_path):
    with pytest.raises(TacbenchError, match="is not a folder"):
        NliModel(str(tmp_path / "absent")).beliefs([(TEXT, TEXT)])


@pytest.mark.parametrize(
    "arguments",
    [["system=nli"], ["system=stacked", "system.nli=true", *(f"system.{group}=false" for group in PARSED)]],
)
def test_without_the_extra_one_line_says_what_to_install(tacbench, monkeypatch, arguments):
    monkeypatch.setattr(nli_model, "find_spec", lambda name: None)
    message = tacbench("run", *arguments, "corpus=sample_rte5", fails=True)
    assert 'pip install ".[nli]"' in message
    assert message.count("\n") == 1


def test_stacked_asks_the_model_about_its_first_candidates_only(model):
    from tacbench.config.compose import load

    off = dict.fromkeys(["lexical", "search", *PARSED], False)
    stacked = load("system", "stacked", off | {"nli": True, "nli_candidates": 1, "nli_system.model": SMALL})
    names, values = stacked.features(pairs_of(["Prices rose.", TEXT], HYPOTHESES[0]))
    columns = dict(zip((name.feature for name in names), values.T.tolist(), strict=True))
    assert columns["asked"] == [0, 1]
    assert columns["entailment"] == [0, model.beliefs([(TEXT, HYPOTHESES[0])])[0].entailment]
