"""What every summarizer in conf/system must do."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Document, Gold, Limit, Summary, Topic
from tacbench.scoring.rouge.limits import truncate
from tacbench.text.words import words
from tests.summarization.topics import FLOOD, INQUIRY, topic

ROOT = Path(__file__).parents[2]
CONFIGS = {
    file.stem: yaml.safe_load(file.read_text()) for file in sorted((ROOT / "conf/system").glob("*.yaml"))
}
NAMES = [
    name
    for name, config in CONFIGS.items()
    if config.get("kind") == "summarization" and name != "seq2seq"  # a pretrained one has its own tests
]
NEED_ENGLISH = {"pkutm_summ", "kms", "nii"}
FRENCH = (
    "La rivière a inondé la ville après une semaine de pluie. Les secours ont évacué quatre cents habitants.",
    "La pluie a fait déborder la rivière lundi matin. Le maire a demandé une aide à la région.",
)

every_system = pytest.mark.parametrize("name", NAMES)
loaded = cache(load)


def summarize(name: str, of: Topic, **changes) -> Summary:
    system = load("system", name, changes) if changes else loaded("system", name)
    if getattr(system, "sees_gold", False):
        text = " ".join(passage for document in of.documents for passage in document.passages)
        system.fit([of], Gold(references={of.id: {"A": text}}))
    return system.summarize(of)


def test_all_summarizers_are_found():
    assert {"lead", "first_sentences", "lexrank", "ictgrasper", "coverage", *NEED_ENGLISH} <= set(NAMES)


@every_system
@pytest.mark.parametrize("limit", [Limit(100), Limit(250), Limit(665, "bytes"), Limit(4, "sentences")])
def test_fills_the_limit(name, limit):
    topics = loaded("corpus", "sample_tac2010").splits["test"].topics
    documents = tuple(document for news in topics for document in news.documents)  # more than enough
    for news in topics[::2]:
        text = summarize(name, replace(news, limit=limit, documents=documents)).text
        size = {"words": len(text.split()), "bytes": len(text.encode()), "sentences": text.count("\n") + 1}
        assert 0.85 * limit.size <= size[limit.unit] <= limit.size


@every_system
@settings(max_examples=20)
@given(limit=st.builds(Limit, st.integers(1, 90), st.sampled_from(["words", "bytes", "sentences"])))
def test_any_limit_gives_a_summary_that_the_scorer_does_not_cut(name, limit):
    text = summarize(name, topic(*FLOOD, "Café owners in Žilina sent €500 to Millbrook.", limit=limit)).text
    assert text
    assert truncate(text, limit) == text


@every_system
def test_no_limit(name):
    assert len(summarize(name, topic(*FLOOD, limit=Limit(0))).sentences) >= 6


@every_system
@pytest.mark.parametrize("text", ["The river flooded the town of Millbrook on Monday.", "Help!", "Is it so?"])
def test_one_sentence_is_its_own_summary(name, text):
    (sentence,) = summarize(name, topic(text)).sentences
    assert (sentence.text, sentence.document, sentence.number) == (text, "d0", 1)


@every_system
def test_no_entities_and_a_query_that_matches_nothing(name):
    plain = topic("The rain fell on the fields. The fields were soon under water.", query="zebra")
    assert summarize(name, plain).sentences


@every_system
def test_duplicate_documents_give_no_sentence_twice(name):
    summary = summarize(name, topic(*FLOOD, *FLOOD, limit=Limit(200)))
    said = [tuple(words(sentence.text)) for sentence in summary.sentences]
    assert 6 <= len(said) == len(set(said))


@every_system
@pytest.mark.parametrize("documents", [(), (Document("d", ()),), (Document("d", ("", " * * * ")),)])
def test_an_empty_set_b_has_an_empty_summary(name, documents):
    assert summarize(name, Topic("b", documents, title="flood", previous=topic(*FLOOD))).text == ""


@every_system
def test_set_c_is_summarized_from_its_own_documents_even_after_an_empty_set(name):
    third = topic(*INQUIRY, previous=topic(previous=topic(*FLOOD)), title="Millbrook flood")
    summary = summarize(name, third)
    assert summary.sentences
    assert set(words(summary.text)) <= set(words(" ".join(INQUIRY)))


@every_system
def test_runs_with_every_switch_off(name):
    off = dict.fromkeys(getattr(load("system", name), "switches", ()), False)
    assert summarize(name, topic(*INQUIRY, previous=topic(*FLOOD), limit=Limit(20)), **off).sentences


@every_system
def test_another_language_is_summarized_or_refused_in_one_line(name):
    french = topic(*FRENCH, language="french", limit=Limit(25))
    if name in NEED_ENGLISH:
        with pytest.raises(TacbenchError, match=r"^[^\n]*English[^\n]*french; [^\n]+$"):
            summarize(name, french)
    else:
        assert 15 <= len(summarize(name, french).text.split()) <= 25


@pytest.mark.parametrize("language", ["arabic", "french", "hindi"])
def test_multiling_in_other_languages(real_data, language):
    corpus = load("corpus", "multiling2011", {"path": str(real_data("multiling2011")), "language": language})
    news = corpus.splits["test"].topics[0]
    summaries = [summarize(name, news) for name in NAMES if name not in NEED_ENGLISH]
    for summary in (*summaries, summarize("pkutm_summ", news, entity_prior=False)):
        assert 230 <= len(summary.text.split()) <= 250


def test_results_do_not_depend_on_the_hash_seed():
    script = (
        "from tests.summarization.test_contract import *\n"
        "topics = load('corpus', 'sample_tac2010').splits['test'].topics\n"
        "print([summarize(name, topic) for name in NAMES for topic in topics])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert first.count(b"Summary(") == 6 * len(NAMES)
