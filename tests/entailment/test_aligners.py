"""What holds for both rule systems."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import SAMPLES, load
from tacbench.entailment.pkutm import index
from tacbench.entailment.uaic.mapping import MAPPERS
from tacbench.model import Topic
from tacbench.systems import PkutmRte, Uaic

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


def judged(system, text, hypothesis):
    return system.judge(list(Topic.of_pair("1", text, hypothesis).pairs()))[0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The records are not in the vault.", "The records are in the vault."),
        ("Ana Ruiz was never in Lima or Quito.", "Ana Ruiz was in Quito."),
        ("The queen is not abroad.", "The queen is abroad."),
        ("The capital of Peru is not Cusco.", "The capital of Peru is Cusco."),
        ("The jury did not convict the clerk, who never confessed.", "The jury convicted the clerk."),
        ("The jury did not convict the clerk.", "The jury convicted the clerk, who never confessed."),
        ("The pilots did not follow the plan.", "The pilots followed the plan."),
        ("It is not true that the dam burst.", "The dam burst."),
        ("The envoy did not go to Oslo.", "The envoy went to Oslo."),
        ("The witness did not see the driver.", "The witness saw the driver."),
        ("The dam was built after 1970.", "The dam was built before 1970."),
        ("The dam was built after 1970.", "The dam was built in 1970."),
        ("The shop closes before 5 p.m.", "The shop closes after 5 p.m."),
        ("The dam was built after the flood.", "The dam was built before the flood."),
    ],
)
def test_a_denial_is_refused_in_either_direction(system, one, other):
    for judgement in (judged(system, one, other), judged(system, other, one)):
        assert judgement.label is not None and judgement.score < 1


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Ruiz is not in Lima but in Quito.", "Ruiz is in Quito."),
        ("Ruiz was never in Lima.", "Ruiz was not in Lima."),
        ("Ruiz bought no car.", "Ruiz did not buy a car."),
        ("Ruiz used the car, but Jones did not use the bus.", "Ruiz used the car."),
        ("The dam was built in 1962.", "The dam was built before 1970."),
        ("Prices rose after the 1970 election.", "There was an election in 1970."),
    ],
)
def test_what_only_looks_like_a_denial(system, text, hypothesis):
    judgement = judged(system, text, hypothesis)
    assert judgement.label is None and judgement.score > 0.8


def test_a_variant_of_uaic_does_not_depend_on_which_ran_before_it():
    pairs = [pair for topic in load("corpus", "sample_rte5").splits["dev"].topics for pair in topic.pairs()]
    changes = [
        {},
        {"structure_weight": 0.1},
        Uaic.variants["extended"],
        *({key: False} for key in Uaic.switches),
    ]
    variants = [Uaic(**BUNDLED["uaic"] | each) for each in changes]
    alone = []
    for variant in variants:
        MAPPERS.clear()
        alone.append(variant.judge(pairs))
    for first in variants:
        MAPPERS.clear()
        first.judge(pairs)
        assert [variant.judge(pairs) for variant in variants] == alone


def test_a_variant_of_pkutm_does_not_depend_on_which_ran_before_it(topics):
    def after(*systems):
        index.shared_index.cache_clear()
        index.FIRST_READINGS.clear()
        return [system.judge(pairs) for system in systems]

    pairs = [pair for topic in topics for pair in topic.pairs()]
    changes = [{}, PkutmRte.variants["extended"], *({key: False} for key in PkutmRte.switches)]
    variants = [PkutmRte(**VERBS | each) for each in changes]
    alone = [after(variant)[0] for variant in variants]
    for first in variants:
        assert after(first, *variants)[1:] == alone
