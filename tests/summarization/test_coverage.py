import os
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import milp
from scipy.sparse import csr_array

import tacbench
from tacbench.errors import TacbenchError
from tacbench.model import Gold, Limit
from tacbench.summarization.common.compression import shorter_forms
from tacbench.summarization.common.sentences import sentences_of
from tacbench.summarization.coverage.solver import Problem
from tacbench.summarization.coverage.system import Coverage
from tacbench.summarization.coverage.weights import Example, Weights
from tacbench.summarization.oracle import Oracle
from tests.summarization.topics import FLOOD, INQUIRY, lines, topic

ONE = Limit(1, "sentences")


def subsets(items):
    return (list(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


@given(st.integers(0, 10_000))
def test_the_solver_finds_what_trying_every_choice_finds(seed):
    random = np.random.default_rng(seed)
    holds, gains = random.poisson(0.3, (8, 12)), np.sort(random.integers(0, 9, (2, 12)), axis=0)[::-1]
    costs, families = random.integers(1, 9, 8), random.integers(0, 7, 8)

    def value(chosen):
        counts = holds[chosen].sum(axis=0)
        allowed = costs[chosen].sum() <= 14 and len(set(families[chosen])) == len(chosen)
        return gains[0] @ (counts > 0) + gains[1] @ (counts > 1) if allowed else -1

    problem = Problem(csr_array(holds.astype(float)), gains.astype(float), costs, families, 14)
    assert value(problem.solve(8)) == max(map(value, subsets(range(8)))) >= value(problem.solve(0)) >= 0


def test_what_the_solver_prints_stays_off_standard_output(monkeypatch, capfd):
    def noisy(*arguments, **options):
        calls.append(os.write(1, b"noise"))
        return milp(*arguments, **options)

    calls = []
    monkeypatch.setattr("tacbench.summarization.coverage.solver.milp", noisy)
    Coverage().summarize(topic(*FLOOD))
    os.write(1, b"summary")
    assert calls
    assert capfd.readouterr().out == "summary"


def test_the_oracle_has_the_best_rouge_2_recall_of_any_extract():
    references = [
        "Heavy rain flooded Millbrook and rescue crews moved four hundred residents by boat",
        "The Arden river flooded the town and cracked two piers of the main bridge",
    ]
    news, oracle = topic(*FLOOD, limit=Limit(30)), Oracle()
    oracle.fit([news], Gold(references={"t": dict(zip("AB", references, strict=True))}))
    every = map(" gap ".join, subsets([s.text for s in sentences_of(news)]))  # no pair spans two sentences
    fitting = [text for text in every if len(text.split()) - text.count(" gap ") <= 30]
    texts = [" gap ".join(lines(oracle, news)), *fitting]
    recall = tacbench.rouge(texts, [references] * len(texts), "2")["rouge_2_recall"]
    assert recall[0] == recall[1:].max() > 0.4


def test_the_oracle_needs_references():
    with pytest.raises(TacbenchError, match="topic t has none"):
        Oracle().summarize(topic(*FLOOD))


def test_fitting_recovers_the_coefficients_and_keeps_a_default_without_evidence():
    random = np.random.default_rng(0)
    features = np.column_stack([np.ones(200_000), random.normal(size=200_000), np.zeros(200_000)])
    uses = random.poisson(np.exp(features @ [-3, 0.8, 0])).astype(float)
    example = Example("g", features, np.zeros((3, len(uses)), np.uint64), uses)
    fitted = Weights(np.array([-4, 0, -1.5])).fitted([example], with_usage=False)
    assert fitted.coefficients == pytest.approx([-3, 0.8, -1.5], abs=0.05)


def test_usage_learns_the_phrases_that_references_repeat():
    dull, dear = "Clerks sorted paper forms by hand.", "Judges fined local firms for fraud."
    orders = [(dull, dear), (dear, dull)] * 100
    training = [replace(topic(*texts, limit=ONE), id=str(n)) for n, texts in enumerate(orders)]
    for favourite in (dull, dear):
        system = Coverage(wording=False)
        system.fit(training, Gold(references={t.id: {"A": favourite} for t in training}))
        assert lines(system, training[0]) == [favourite]


def test_fitting_without_references_changes_nothing():
    system, news = Coverage(), topic(*FLOOD)
    system.fit([news, topic()], Gold())
    assert system.summarize(news) == Coverage().summarize(news)


def test_the_history_and_the_query_steer_the_choice():
    old = "The Arden river flooded the town of Millbrook on Monday after a week of heavy rain."
    update = topic(old, INQUIRY[1], previous=topic(old), limit=ONE)
    assert lines(Coverage(history=False), update) == [old]
    assert lines(Coverage(), update) == [INQUIRY[1]]
    assert lines(Coverage(), topic(old, INQUIRY[1], query="Who will rebuild the dam?", limit=ONE)) == [
        INQUIRY[1]
    ]


def test_two_versions_of_a_sentence_are_never_both_chosen():
    versions = [
        f"The Arden river flooded the old town of Millbrook on {day}." for day in ("Monday", "Monday night")
    ]
    chosen = lines(Coverage(), topic(*versions * 10, *INQUIRY, limit=Limit(30)))
    assert len(set(chosen) & set(versions)) == 1


@pytest.mark.parametrize(
    ("text", "shortest"),
    [
        (
            "The World Health Organization (WHO) sent ten doctors.",
            "The World Health Organization sent ten doctors.",
        ),
        ("However, the bridge stayed open all night.", "The bridge stayed open all night."),
        ("Helen Ortiz, the mayor of the town, asked for help.", "Helen Ortiz asked for help."),
        ("Helen Ortiz, 54, asked the state for help.", "Helen Ortiz asked the state for help."),
        ("The bridge, which opened in 1950, fell into the river.", "The bridge fell into the river."),
        ("Crews closed the old bridge, which opened in 1950.", "Crews closed the old bridge."),
    ],
)
def test_compression_drops_asides(text, shortest):
    assert shorter_forms(*sentences_of(topic(text))) == [shortest]


@pytest.mark.parametrize(
    "text",
    [
        "Drivers who ignored the signs were fined by the police.",
        "The owner opened the dam on purpose, police said.",
        "He took the money (but not the car) from the firm.",
        'She called it "a disaster (of our own making) for the town" on Monday.',
        "Paris, Texas, was flooded again on Monday.",
        "They met Ortiz, the governor, and two engineers on Monday.",
        "However hard it rained, the dam held firm.",
    ],
)
def test_compression_leaves_what_the_meaning_needs(text):
    assert shorter_forms(*sentences_of(topic(text))) == []


def test_compression_makes_room():
    long = "The Arden river (a small stream in most years) flooded the town of Millbrook."
    news = topic(long, "Some shops shut their doors early.", "It was a wet day there.", limit=Limit(9))
    assert lines(Coverage(), news) == ["The Arden river flooded the town of Millbrook."]
    assert "Arden" not in Coverage(compression=False).summarize(news).text


def test_runs_from_the_command_line_with_the_oracle(tacbench):
    printed = tacbench(
        "run", "system=coverage", "systems=oracle", "corpus=sample_tac2010", "splits=test", "jobs=1"
    )
    assert "The oracle sees the references" in printed


def test_the_comma_before_a_speaker_outlives_the_aside_before_it():
    (sentence,) = sentences_of(
        topic("The town was saved by firefighters, who worked all night, said Helen Ortiz.")
    )
    assert shorter_forms(sentence) == ["The town was saved by firefighters, said Helen Ortiz."]
