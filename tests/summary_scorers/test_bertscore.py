import numpy as np
import pandas as pd
import pytest

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.scorers import BertScore
from tacbench.summary_scorers import bertscore
from tests.checkpoints import empty_cache as empty_cache
from tests.checkpoints import forget_answers, tiny_model

SMALL = "distilbert/distilbert-base-uncased"
SUMMARIES = ["The river flooded the town.", "Prices  rose by 3% in May, café owners say.", "Nobody came"]
REFERENCES = [
    ["A flood hit the town on Monday.", "The river rose."],
    ["In May, prices went up."],
    ["The hall was empty.", "No one came to the meeting in the town hall.", "The river rose."],
]


@pytest.fixture(scope="module")
def roberta(tmp_path_factory):
    return str(tiny_model(tmp_path_factory.mktemp("model"), "FacebookAI/roberta-base", "AutoModel"))


@pytest.fixture
def package(empty_cache):
    score = pytest.importorskip("bert_score").score
    return lambda *texts, **settings: np.column_stack(score(*texts, nthreads=0, device="cpu", **settings))


@pytest.mark.parametrize("idf", [False, True])
def test_a_real_model_gives_the_packages_numbers_at_its_default_layer(package, idf):
    expected = package(SUMMARIES, REFERENCES, model_type=SMALL, num_layers=5, idf=idf)
    np.testing.assert_allclose(BertScore(SMALL, idf=idf).scores(SUMMARIES, REFERENCES), expected, atol=1e-5)


@pytest.mark.parametrize("idf", [False, True])
def test_roberta_gives_the_packages_numbers_also_beyond_its_window(package, roberta, idf):
    summaries, references = [*SUMMARIES, "It rained. " * 200], [*REFERENCES, ["Rain fell again. " * 150]]
    expected = package(summaries, references, model_type=roberta, num_layers=2, idf=idf)
    np.testing.assert_allclose(BertScore(roberta, 2, idf).scores(summaries, references), expected, atol=1e-5)


def test_a_prefix_space_is_what_the_tokenizers_own_option_adds(package, roberta, tmp_path):
    from transformers import AutoModel, AutoTokenizer

    AutoModel.from_pretrained(roberta).save_pretrained(tmp_path / "spaced")
    AutoTokenizer.from_pretrained(roberta, add_prefix_space=True).save_pretrained(tmp_path / "spaced")
    expected = package(SUMMARIES, REFERENCES, model_type=str(tmp_path / "spaced"), num_layers=2)
    assert not np.allclose(BertScore(roberta, 2).scores(SUMMARIES, REFERENCES), expected, atol=1e-3)
    found = BertScore(roberta, 2, prefix_space=True).scores(SUMMARIES, REFERENCES)
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_the_default_models_and_layers_are_the_packages():
    utils = pytest.importorskip("bert_score.utils")
    layers = {name.rpartition("/")[2]: layer for name, layer in utils.model2layers.items()}
    assert bertscore.DEFAULTS["layers"].items() <= layers.items()
    for language, code in {"english": "en", "chinese": "zh", "turkish": "tr", "other": "fr"}.items():
        assert bertscore.DEFAULTS["models"][language].endswith(utils.lang2model[code])


def test_line_breaks_do_not_count_and_an_empty_text_scores_nothing(empty_cache, roberta):
    scores = BertScore(roberta, 2).scores(
        ["It rained.\nWe left.", "", "Rain."], ["It rained. We left.", "Rain.", " "]
    )
    np.testing.assert_allclose(scores, [[1, 1, 1], [0, 0, 0], [0, 0, 0]], atol=1e-5)


def test_each_distinct_text_is_encoded_once_and_a_rerun_needs_no_model(empty_cache, roberta, monkeypatch):
    from tacbench.neural.encoder import Encoder

    encoded, tokens = [], Encoder._tokens
    monkeypatch.setattr(
        Encoder, "_tokens", lambda self, text, window: encoded.append(text) or tokens(self, text, window)
    )
    scorer, others = BertScore(roberta, 1), ["The river rose.", SUMMARIES[0], "Something else."]
    first = scorer.scores(SUMMARIES, REFERENCES)
    scorer.scores(others, REFERENCES)
    assert sorted(encoded) == sorted({*SUMMARIES, *others, *(text for own in REFERENCES for text in own)})
    forget_answers()
    monkeypatch.delattr(bertscore, "_encoder")
    np.testing.assert_array_equal(scorer.scores(SUMMARIES, REFERENCES), first)


def test_a_report_has_the_mean_the_signature_and_what_was_cut(empty_cache, roberta):
    references = ["A flood hit the town.", "Rain fell again. " * 150]
    corpus = tb.read_topics(pd.DataFrame({"document": SUMMARIES[::2], "summary": references}))
    scorer = BertScore(roberta, 2)
    report = tb.compare({"copy": lambda documents, query: documents[0]}, corpus, scorers=[scorer])
    shown = " ".join(str(report).split())
    f1 = report.scores.query("measure == 'bertscore_f1'").value.item()
    assert f1 == pytest.approx(scorer.scores(SUMMARIES[::2], references)[:, 2].mean(), abs=1e-4)
    assert "In 1 of 2 topics" in shown
    assert ":float32|layer:2|idf:no" in shown


def test_what_cannot_be_scored_is_refused(empty_cache, roberta):
    for scorer, references, message in [
        (BertScore(roberta), ["Rain."], "scorer.layer"),
        (BertScore(roberta, 4), ["Rain."], "has only 3 layers"),
        (BertScore(roberta, 2, idf=True), ["Rain."], "idf=false"),
        (BertScore(roberta, 2), [[]], "one or more references"),
    ]:
        with pytest.raises(TacbenchError, match=message):
            scorer.scores(["Rain."], references)
