"""The threshold search, against trying every threshold with the scorer itself."""

from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import fbeta_score

from tacbench.errors import TacbenchError
from tacbench.model import Document, Gold, Hypothesis, Label, PairId, Split, Task, Topic
from tacbench.running.output import Output
from tacbench.scoring.labels import LabelScorer
from tacbench.scoring.search import NoveltyScorer, SearchScorer
from tacbench.scoring.significance import overall
from tacbench.tuning.objective import Objective
from tacbench.tuning.scores import Items, Scores
from tacbench.tuning.search import Tuner

LADDER = Label.CONTRADICTION, Label.UNKNOWN, Label.ENTAILMENT
SCORES = st.sampled_from([0.0, 0.25, 0.5, 0.75, 1.0])
FORCED = st.sampled_from([None] * 6 + list(Label))
EVERY_THRESHOLD = [0.0, 0.25, 0.5, 0.75, 1.0, 2.0]


def output_of(ids, scores, forced):
    return Output(*map(list, zip(*ids, strict=True)), scores=list(scores), forced=list(forced))


def pair_tuner(rows, task, objective):
    ids = [PairId.of_pair(str(number)) for number in range(len(rows))]
    scores, forced, labels = zip(*rows, strict=True)
    labels = labels if task is Task.THREE_WAY else [label.two_way for label in labels]
    split = Split(
        tuple(Topic.of_pair(id.topic, id.topic, "h") for id in ids), Gold(dict(zip(ids, labels, strict=True)))
    )
    scorer = LabelScorer(3 if task is Task.THREE_WAY else 2)
    return Tuner(Scores(Items(split, task), output_of(ids, scores, forced)), scorer, objective)


def value_at(tuner, thresholds):
    counts = tuner.scorer.count(tuner.scores.items.split, tuner.scores.predictions([thresholds]))
    return overall(counts, tuner.scorer.measures)[tuner.objective.measure]


def assert_is_the_best(tuner, ways=1):
    best = max(value_at(tuner, cuts) for cuts in combinations_with_replacement(EVERY_THRESHOLD, ways))
    assert value_at(tuner, tuner.best().thresholds) == pytest.approx(best)


PAIRS = st.lists(st.tuples(SCORES, FORCED, st.sampled_from(LADDER)), min_size=1, max_size=25)


@pytest.mark.parametrize("measure", ["accuracy", "entailment_f1", "macro_f1", "balanced_accuracy"])
@given(rows=PAIRS)
def test_one_threshold_is_exact(measure, rows):
    assert_is_the_best(pair_tuner(rows, Task.PAIRS, Objective(measure)))


@pytest.mark.parametrize("measure", ["accuracy_3way", "macro_f1", "contradiction_f1", "balanced_accuracy"])
@given(rows=PAIRS)
def test_two_thresholds_are_exact_together(measure, rows):
    assert_is_the_best(pair_tuner(rows, Task.THREE_WAY, Objective(measure)), ways=2)


@pytest.mark.parametrize(
    ("task", "scorer", "measure"),
    [
        (Task.SEARCH, SearchScorer(), "micro_f1"),
        (Task.SEARCH, SearchScorer(), "macro_topic_f1"),
        (Task.SEARCH, SearchScorer("keep", 1), "macro_hypothesis_f1"),
        (Task.NOVELTY, NoveltyScorer(), "novelty_f1"),
    ],
)
@given(rows=st.lists(st.tuples(SCORES, FORCED, st.booleans()), min_size=18, max_size=18))
def test_search_thresholds_are_exact(task, scorer, measure, rows):
    hypotheses = (Hypothesis("1", "h"), Hypothesis("2", "h"))
    topics = tuple(Topic(id, (Document("d", ("a", "b", "c")),), hypotheses) for id in "ABC")
    ids = [pair.id for topic in topics for pair in topic.pairs()]
    scores, forced, entailed = zip(*rows, strict=True)
    gold = Gold({id: Label.ENTAILMENT for id, positive in zip(ids, entailed, strict=True) if positive})
    assert_is_the_best(
        Tuner(
            Scores(Items(Split(topics, gold), task), output_of(ids, scores, forced)),
            scorer,
            Objective(measure),
        )
    )


class UsersScorer(LabelScorer):
    """Nothing is known of its measures, so every two cuts are tried."""


@pytest.mark.parametrize(
    "objective",
    [
        *map(Objective, ["accuracy", "accuracy_3way", "balanced_accuracy", "macro_f1", "entailment_f1"]),
        *map(Objective, ["contradiction_f1", "unknown_f1", "unknown_precision", "contradiction_recall"]),
        Objective("unknown_f1", beta=0.5),
        Objective("unknown_recall", min_precision=0.5),
        Objective("macro_f1", min_precision=0.55),
        Objective("accuracy_3way", min_precision=0.55),
    ],
    ids=repr,
)
@pytest.mark.parametrize("signal", [0.3, 2])
def test_the_quick_search_finds_what_trying_every_two_cuts_finds(objective, signal):
    random = np.random.default_rng(0)
    rungs = random.integers(3, size=300)
    scores = (signal * rungs + random.normal(size=300)).round(2)
    forced = [LADDER[number % 3] if number % 50 == 0 else None for number in range(300)]
    rows = list(zip(scores.tolist(), forced, [LADDER[rung] for rung in rungs], strict=True))
    tuner = pair_tuner(rows, Task.THREE_WAY, objective)
    quick, slow = tuner.best(), Tuner(tuner.scores, UsersScorer(3), objective).best()
    assert quick.thresholds == slow.thresholds
    assert objective.min_precision or quick == slow  # under the floor, no lower cut is the best


RANKED = [
    (1 - rank / 10, None, LADDER[2 * positive]) for rank, positive in enumerate([1, 1, 0, 1, 0, 0, 1, 0])
]


@pytest.mark.parametrize("beta", [0.25, 1, 3])
def test_f_beta_agrees_with_scikit_learn(beta):
    scores, gold = np.array([row[0] for row in RANKED]), [row[2] is Label.ENTAILMENT for row in RANKED]
    (threshold,) = pair_tuner(RANKED, Task.PAIRS, Objective("entailment_f1", beta)).best().thresholds
    best = max(fbeta_score(gold, scores >= cut, beta=beta) for cut in scores)
    assert fbeta_score(gold, scores >= threshold, beta=beta) == pytest.approx(best)


def test_a_precision_floor_keeps_the_most_recall_above_it():
    tuner = pair_tuner(RANKED, Task.PAIRS, Objective("entailment_recall", min_precision=0.75))
    assert tuner.best().thresholds == [pytest.approx(0.65)]


def test_a_floor_out_of_reach_is_an_error():
    rows = [(1.0, None, Label.UNKNOWN), (0.5, None, Label.ENTAILMENT)]
    with pytest.raises(TacbenchError, match=r"best precision is 0\.500"):
        pair_tuner(rows, Task.PAIRS, Objective("entailment_f1", min_precision=0.9)).best()
