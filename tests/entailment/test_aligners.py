"""What holds for both rule systems."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import SAMPLES, load
from tacbench.model import Topic

VERBS = {"verbocean_file": str(SAMPLES / "verbocean.txt")}
BUNDLED = {
    "pkutm_rte": VERBS,
    "uaic": VERBS | {"dirt_file": str(SAMPLES / "paraphrases.txt"), "first_names": False},
}
WORDS = "Mr. Smith he it not no to be is the of and won lost 3 million May 2004"
WORDS += " $ ( ) \" ' - , . U.S. naïve 北京 🙂 \n"
texts = st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map(" ".join)


@pytest.fixture(scope="module", params=BUNDLED)
def system(request):
    return load("system", request.param, BUNDLED[request.param])


@pytest.fixture(scope="module")
def topics():
    return load("corpus", "sample_rte6").splits["dev"].topics


@given(texts, texts)
def test_any_pair_gets_a_score_of_at_most_1(system, text, hypothesis):
    (judgement,) = system.judge(list(Topic.of_pair("1", text, hypothesis).pairs()))
    assert math.isfinite(judgement.score) and judgement.score <= 1


def test_a_sentence_entails_itself(system, topics):
    sentences = [text for topic in topics for document in topic.documents for text in document.passages]
    pairs = [pair for text in sentences for pair in Topic.of_pair("1", text, text).pairs()]
    failed = [
        pair.text for pair, j in zip(pairs, system.judge(pairs), strict=True) if j.label or j.score < 0.999
    ]
    assert not failed


def test_a_judgement_does_not_depend_on_the_other_pairs(system, topics):
    pairs = list(topics[0].pairs())
    assert [j[:2] for j in system.judge(pairs)] == [system.judge([pair])[0][:2] for pair in pairs]
