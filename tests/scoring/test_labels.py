import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from tacbench.errors import TacbenchError
from tacbench.model import Answers, Corpus, Gold, Label, PairId, Split, Task, Topic
from tacbench.scoring.figure import jackknife
from tacbench.scoring.intervals import interval
from tacbench.scoring.labels import THREE_WAY, TWO_WAY, LabelScorer

E, N, C, U = Label


def by_id(labels):
    return {PairId.of_pair(str(n)): label for n, label in enumerate(labels) if label}


def split_with(gold):
    return Split(tuple(Topic.of_pair(str(n), "T", "H") for n in range(len(gold))), Gold(by_id(gold)))


def scores(ways, gold, given):
    scorer, answers = LabelScorer(ways), Answers(by_id(given))
    totals = {name: column.sum() for name, column in scorer.count(split_with(gold), answers).items()}
    return {name: float(value) for name, value in scorer.measures(totals).items()}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("labels", [TWO_WAY, THREE_WAY])
@given(data=st.data())
def test_every_measure_is_scikit_learns(labels, data):
    rows = st.lists(st.tuples(st.sampled_from(labels), st.sampled_from([*labels, None])), min_size=1)
    gold, answers = zip(*data.draw(rows), strict=True)
    truth, said, names = ([str(label) for label in part] for part in (gold, answers, labels))
    by_label = metrics.precision_recall_fscore_support(
        truth, said, labels=names, average=None, zero_division=0
    )
    expected = {
        f"{name}_{measure}": by_label[row][column]
        for row, measure in enumerate(("precision", "recall", "f1"))
        for column, name in enumerate(names)
    }
    expected["macro_f1"] = metrics.f1_score(truth, said, labels=sorted(set(truth)), average="macro")
    expected["balanced_accuracy"] = metrics.balanced_accuracy_score(truth, said)
    expected["accuracy"] = np.mean(
        [bool(b) and (a is E) == (b is E) for a, b in zip(gold, answers, strict=True)]
    )
    if labels is THREE_WAY:
        expected["accuracy_3way"] = metrics.accuracy_score(truth, said)
    assert scores(len(labels), gold, answers) == pytest.approx(expected)


@given(st.lists(st.tuples(st.sampled_from(THREE_WAY), st.sampled_from([*THREE_WAY, None])), min_size=2))
def test_every_measure_has_an_interval_around_it(rows):
    gold, answers = zip(*rows, strict=True)
    counts = LabelScorer(3).count(split_with(gold), Answers(by_id(answers)))
    for score in jackknife(counts, LabelScorer(3).measures, range(len(rows))).values():
        value, low, high = interval(score)
        assert 0 <= low <= value <= high <= 1


def test_no_entailment_is_right_only_as_a_two_way_answer():
    found = scores(3, [E, C, U, U], [E, N, N, E])
    assert (found["accuracy"], found["accuracy_3way"]) == (0.75, 0.25)


@pytest.mark.parametrize("no", [U, N])
def test_gold_with_two_of_the_three_labels_is_averaged_over_two(no):
    found = scores(3, [E, U, U], [E, no, no])
    assert found["macro_f1"] == found["balanced_accuracy"] == found["accuracy_3way"] == 1
    headline = LabelScorer(3).for_corpus(Corpus(Task.THREE_WAY, {"test": split_with([E, U, U])})).headline
    assert [name for name in headline if name.endswith("_f1")] == ["entailment_f1", "unknown_f1"]


def test_the_confusion_table_is_scikit_learns_with_a_column_for_missing_answers():
    gold, answers = [E, E, C, U, U, U], [E, U, U, U, C, None]
    rows = LabelScorer(3).tables(split_with(gold), Answers(by_id(answers)))["confusion"]
    expected = metrics.confusion_matrix(gold[:-1], answers[:-1], labels=THREE_WAY)
    assert [[row[label] for label in THREE_WAY] for row in rows] == expected.tolist()
    assert [row["missing"] for row in rows] == [0, 0, 1]


def test_an_unknown_pair_or_too_few_gold_labels_are_errors():
    with pytest.raises(TacbenchError, match="answers for pair 1, which this split lacks"):
        scores(2, [E], [E, E])
    with pytest.raises(TacbenchError, match="need three gold labels"):
        scores(3, [E, N], [E, C])
