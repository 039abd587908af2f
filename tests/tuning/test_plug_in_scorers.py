"""A scorer with only what the manual asks for is tuned exactly, in every entailment task."""

import numpy as np
import pytest

import tacbench as tb
from tacbench.model import Label


class Jaccard:
    signature = "jaccard"
    headline = ("jaccard",)

    def count(self, split, answers):
        gold, said = (
            {id for id, label in labels.items() if label is Label.ENTAILMENT}
            for labels in (split.gold.labels, answers.labels)
        )
        sets = {"both": gold & said, "either": gold | said}
        return {
            name: [sum(id.topic == t.id for id in ids) for t in split.topics] for name, ids in sets.items()
        }

    def measures(self, totals):
        return {"jaccard": totals["both"] / totals["either"]}


def in_tenths(text, hypothesis):
    words = set(hypothesis.lower().split())
    return round(len(words & set(text.lower().split())) / len(words), 1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["sample_rte5", "sample_rte6", "sample_rte6_novelty"])
def test_no_threshold_does_better_on_dev(name):
    corpus = tb.load_corpus(name)
    run = tb.predict(in_tenths, corpus, splits="dev")
    cuts = [float(cut) for cut in np.linspace(-0.05, 1.05, 12)]
    rows = [run, *(tb.Variant(str(cut), run, {"threshold": cut}) for cut in cuts)]
    tuned, *fixed = tb.compare(rows, corpus, Jaccard(), splits="dev").scores.value
    assert tuned == pytest.approx(max(fixed))
    assert min(fixed) < tuned


def test_a_column_of_the_wrong_length_is_named():
    class Total(Jaccard):
        def count(self, split, answers):
            return {name: [sum(column)] for name, column in super().count(split, answers).items()}

    with pytest.raises(tb.TacbenchError, match="column 'both' must hold a finite number for each"):
        tb.compare([tb.Variant("mine", in_tenths, {"threshold": 0.5})], "sample_rte5", Total())
