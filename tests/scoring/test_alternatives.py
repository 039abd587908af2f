import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.model import Answers, Corpus, Document, Gold, Hypothesis, Label, PairId, Split, Task, Topic
from tacbench.running.keys import details_digest
from tacbench.running.shards import Learning, shards
from tacbench.scoring.search import NoveltyScorer, SearchScorer

PASSAGES = "1234"
CLAIMS = [(topic, claim) for topic in "ab" for claim in "xy"]
IDS = [PairId(*claim, "d", passage) for claim in CLAIMS for passage in PASSAGES]
KEYS = st.fixed_dictionaries(
    {claim: st.lists(st.frozensets(st.sampled_from(PASSAGES)), min_size=1, max_size=3) for claim in CLAIMS}
)


def split_with(key):
    parts = (Document("d", ("T",) * 4),), (Hypothesis("x", "H"), Hypothesis("y", "H"))
    labels = {PairId(*c, "d", p): Label.ENTAILMENT for c, sets in key.items() for own in sets for p in own}
    several = {c: [frozenset(("d", p) for p in own) for own in sets] for c, sets in key.items() if sets[1:]}
    return Split(tuple(Topic(id, *parts) for id in "ab"), Gold(labels, alternatives=several))


def totals(scorer, split, returned):
    counts = scorer.count(split, Answers(dict.fromkeys(returned, Label.ENTAILMENT)))
    return {name: column.sum() for name, column in counts.items()}


@pytest.mark.parametrize(("returned", "f1"), [("12", 1), ("3", 1), ("123", 0.8), ("1", 2 / 3), ("4", 0)])
def test_any_one_set_is_right_but_not_all_of_them_together(returned, f1):
    split = split_with({("a", "x"): ["12", "3"]})
    found = totals(SearchScorer(), split, [PairId("a", "x", "d", passage) for passage in returned])
    assert SearchScorer().measures(found)["micro_f1"] == pytest.approx(f1)


@given(KEYS, st.lists(st.sampled_from(IDS), unique=True))
def test_each_claim_gets_the_best_f1_of_any_set(key, returned):
    def f1(claim, wanted):
        own = {id.passage for id in returned if id[:2] == claim}
        return 2 * len(own & wanted) / max(len(own) + len(wanted), 1)

    best = sum(max(f1(claim, wanted) for wanted in sets) for claim, sets in key.items())
    assert totals(SearchScorer(), split_with(key), returned)["hypothesis_f1"] == pytest.approx(best)


@given(KEYS, st.lists(st.sampled_from(IDS), unique=True), st.sampled_from([SearchScorer(), NoveltyScorer()]))
def test_the_steps_add_up_to_the_counts_of_each_prefix(key, returned, scorer):
    split = split_with(key)
    counted = [totals(scorer, split, returned[:size]) for size in range(len(returned) + 1)]
    for name, moves in scorer.steps(split, returned).items():
        np.testing.assert_allclose(moves, np.diff([found[name] for found in counted]), atol=1e-9)


def test_a_learner_is_shown_the_alternatives_and_a_change_of_them_is_noticed():
    one, other = (split_with({("a", "x"): sets}) for sets in (["12", "3"], ["1", "23"]))
    corpus = Corpus(Task.SEARCH, {"dev": one, "test": one})
    folds = shards(corpus, "dev", Learning.REQUIRED, 5)
    assert [list(fold.training.gold.alternatives) for fold in folds] == [[], [("dev/a", "x")]]
    assert details_digest(corpus) != details_digest(Corpus(Task.SEARCH, {"dev": other, "test": one}))
