"""What a user is told of each mistake, in full."""

import re

import pandas as pd
import pytest

import tacbench as tb
from tacbench.systems import FromColumn, Overlap

ROWS = pd.DataFrame(
    {
        "id": range(4),
        "text": [*"abcd"],
        "hypothesis": "a",
        "label": ["YES", "NO"] * 2,
        "x": [0.1, 0.2, 0.3, 0.4],
    }
)
DEV = ROWS.assign(text=[*"efgh"])
PAIRS, UNLABELLED = tb.read_pairs(ROWS, dev=DEV), tb.read_pairs(ROWS.drop(columns="label"))
TOPICS = tb.read_topics(pd.DataFrame({"document": ["A.", "B."], "reference": "A.", "x": "A.", "y": "B."}))
X, LABELS = tb.column("x"), ROWS[["id", "label"]]
CHOICE = tb.Variant("choice", FromColumn(), grid={"column": ["x", "y"]})


class Counter:
    signature, headline, no_best, no_interval = "counter", ("topics",), ("topics",), ("topics",)

    def __init__(self, counts=(1, 1)):
        self.counts = counts

    def count(self, split, predictions):
        return {"topics": self.counts}

    def measures(self, totals):
        return totals


class Unsigned:
    count = measures = headline = None


def seeded(text, hypothesis, seed=0):
    return 0.5


def table(**choices):
    return tb.compare([X], PAIRS).to_latex(**choices)


MISTAKES = {
    "pairs has only test; change splits=": lambda: tb.compare([X], UNLABELLED, splits="dev"),
    "pairs has only dev, test; change splits=": lambda: tb.compare([X], PAIRS, splits="train"),
    "unknown split 'tset'; did you mean 'test'?": lambda: tb.compare([X], PAIRS, splits="tset"),
    "unknown measure 'acuracy'; did you mean 'accuracy'?": lambda: tb.score([X], PAIRS, measures="acuracy"),
    "unknown tuning.measure 'acuracy'; did you mean 'accuracy'?": (
        lambda: tb.compare([X], PAIRS, measure="acuracy")
    ),
    "unknown tuning.measure 'topic'; did you mean 'topics'?": (
        lambda: tb.compare([CHOICE], TOPICS, Counter(), measure="topic")
    ),
    "unknown breakdown 'xx'; did you mean 'x'?": lambda: tb.compare([X], PAIRS, breakdowns="xx").tables,
    "unknown column of pairs: 'xx'; did you mean 'x'?": lambda: tb.compare([tb.column("xx")], PAIRS),
    "unknown ablation 'al'; did you mean 'all'?": lambda: tb.ablations(Overlap(), "al"),
    "unknown choice for the table: 'digit'; did you mean 'digits'?": (
        lambda: tb.compare([X], PAIRS, table={"digit": 1})
    ),
    "unknown row for the table: 'xx'; did you mean 'x'?": lambda: table(against="xx"),
    "unknown column for the table: 'acuracy'; did you mean 'accuracy'?": lambda: table(columns="acuracy"),
    "unknown row, column or corpus for the table: 'pair'; did you mean 'pairs'?": (
        lambda: table(names={"pair": "A"})
    ),
    "the table's label cannot be 'é': use letters, digits and : . _ -": lambda: table(label="é"),
    "this report has no scores to make a paper's table of": (
        lambda: tb.compare([tb.Variant("x", X, {"threshold": 0})], UNLABELLED).to_latex()
    ),
    "there is no corpus; give one, or a list or a dict of them": lambda: tb.compare([X], []),
    "two corpora are called pairs; name each in a dict, as in {'A': a, 'B': b}": (
        lambda: tb.compare([X], [TOPICS, PAIRS, PAIRS])
    ),
    "there are no labels to tune on; give corpus.dev= or system.threshold=": (
        lambda: tb.compare([X], UNLABELLED)
    ),
    "there are no labels to tune on; give corpus.dev=": (
        lambda: tb.compare([tb.Variant("x", X, grid={"threshold": [0, 1]})], UNLABELLED)
    ),
    "one topic is too few to tune on; give corpus.dev= or system.threshold=": (
        lambda: tb.compare([X], tb.read_pairs(ROWS[:1]))
    ),
    "the dev split has no case of no_entailment to tune on; add some, or give system.threshold=": (
        lambda: tb.compare([X], tb.read_pairs(ROWS, dev=DEV[::2]))
    ),
    "pairs: 3 of the 4 test items are also in dev or train; give only corpus.test=, and tuning is "
    "cross-validated": lambda: tb.compare([X], tb.read_pairs(ROWS, dev=ROWS[:3])),
    "the test split has no labels to score run against; give a labelled one": (
        lambda: tb.compare({"run": LABELS}, UNLABELLED)
    ),
    "the run run cannot be scored by roc_auc; choose one that it has, as in measures=accuracy": (
        lambda: tb.compare({"x": X, "run": LABELS}, PAIRS, measure="roc_auc")
    ),
    "run gives labels, which no threshold can change; drop the threshold": (
        lambda: tb.compare([tb.Variant("x", LABELS, {"threshold": 1})], PAIRS)
    ),
    "x: was made on other data; run its system on this corpus": (
        lambda: tb.compare([tb.predict(X, PAIRS)], tb.read_pairs(DEV))
    ),
    "no threshold reaches tuning.min_precision; the best precision is 0.500": (
        lambda: tb.compare([X], PAIRS, min_precision=0.9)
    ),
    "tuning.beta needs an F measure, such as tuning.measure=entailment_f1 or micro_f1": (
        lambda: tb.compare([X], PAIRS, beta=2)
    ),
    "neither more nor less of topics is better; choose another tuning.measure": (
        lambda: tb.compare([CHOICE], TOPICS, Counter())
    ),
    "the grid's column cannot be 'x'; list the values to choose from": lambda: tb.tune(
        X, PAIRS, {"column": "x"}
    ),
    "the sweep has more than 2,000 combinations; vary fewer settings at once": (
        lambda: tb.tune(X, PAIRS, {"column": ["x"] * 3, "threshold": range(667)})
    ),
    "tune takes one system, not a run or repeats; give those of x to compare": (
        lambda: tb.tune(tb.repeats([X, X]), PAIRS)
    ),
    "a summarizer has no threshold; list values to choose from, as in system.KEY=1,2,4 or grid=": (
        lambda: tb.tune(X, TOPICS)
    ),
    "no system here has a setting `seed`, so every repeat would be the same; drop repeats": (
        lambda: tb.compare([Overlap()], PAIRS, repeats=2)
    ),
    "repeats gives x its seeds; drop either repeats or the seed": (
        lambda: tb.compare([tb.Variant("x", seeded, grid={"seed": [1, 2]})], PAIRS, repeats=2)
    ),
    "seeded has no component to remove; list some in its switches, or drop the ablation": (
        lambda: tb.ablations(seeded)
    ),
    "pairs needs a scorer for entailment, which len is not; see `tacbench list`": (
        lambda: tb.compare([X], PAIRS, len)
    ),
    "the scorer Unsigned has no `signature`; add it, as in docs/extending.md": (
        lambda: tb.compare([X], PAIRS, Unsigned())
    ),
    "a scorer's column 'topics' must hold a finite number for each of 2 topics": (
        lambda: tb.compare([X], TOPICS, Counter([1]))
    ),
    "the column 'x' has 'inf' for pair 2; give a score in every row, or a label in every row": (
        lambda: tb.compare([X], tb.read_pairs(ROWS.assign(x=["0.1", "0.2", "inf", "a"])))
    ),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_is_told_with_its_remedy(message):
    with pytest.raises(tb.TacbenchError, match=f"^(\\w+ failed: )?{re.escape(message)}$"):
        MISTAKES[message]()


def test_a_bad_option_is_named_as_it_is_typed():
    with pytest.raises(tb.TacbenchError, match=r"^folds cannot be 1"):
        tb.compare([X], PAIRS, folds=1)


def test_a_run_that_was_read_is_explained_without_a_system():
    assert tb.explain(LABELS.assign(label="YES"), PAIRS).evidence.empty


def test_only_a_message_about_a_function_gains_its_name():
    for system, start in ((seeded, "seeded failed: there are no"), (X, "there are no")):
        with pytest.raises(tb.TacbenchError, match=f"^{start} labels to tune on"):
            tb.compare([system, seeded], UNLABELLED)
