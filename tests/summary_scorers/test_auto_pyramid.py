import math
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import load, recipes
from tacbench.entailment.overlap import Overlap
from tacbench.errors import TacbenchError
from tacbench.model import ContentUnit, Gold, Judgement, Label, Limit, Split, Summary, Topic
from tacbench.scoring.pyramid import modified_score
from tacbench.summary_scorers.auto_pyramid import AutoPyramid
from tacbench.systems import Nli
from tests.checkpoints import SMALL_NLI

WORDS = ["flood", "bridge", "mayor", "rain", "school"]
UNITS = ContentUnit("river flooded"), ContentUnit("bridge collapsed")


@dataclass
class Constant:
    judgement: Judgement

    def judge(self, pairs):
        return [self.judgement] * len(pairs)


def score(scorer, text, units=UNITS, limit=Limit(100)):
    split = Split((Topic("t", (), limit=limit),), Gold(pyramids={"t": tuple(units)}))
    return scorer.measures(scorer.count(split, {"t": Summary.of_text(text)}))["auto_pyramid"][0]


@given(
    st.lists(st.frozensets(st.sampled_from("ABCD"), min_size=1), min_size=5, max_size=5),
    st.sets(st.integers(0, 4)),
)
def test_a_perfect_system_gives_the_modified_pyramid_score(models, found):
    pyramid = list(map(ContentUnit, WORDS, models))
    summary = " ".join(WORDS[n] for n in found)
    assert score(AutoPyramid(Overlap()), summary, pyramid) == pytest.approx(modified_score(pyramid, found))


def test_credit_is_graded_unless_there_is_a_threshold():
    text = "The river flooded the bridge."
    assert score(AutoPyramid(Overlap()), text) == 0.75
    assert score(AutoPyramid(Overlap(), found_at=0.6), text) == 0.5
    assert score(AutoPyramid(Overlap(), found_at=0.5), text) == 1


def test_a_unit_may_span_sentences_only_in_a_whole_summary():
    text = "The river rose.\nFields flooded."
    assert score(AutoPyramid(Overlap()), text) == 0.5
    assert score(AutoPyramid(Overlap(), premise="sentence"), text) == 0.25


@pytest.mark.parametrize(
    ("judgement", "credit"),
    [
        (Judgement(0.9, Label.UNKNOWN), 0),
        (Judgement(0.1, Label.ENTAILMENT), 1),
        (Judgement(-0.9), 0),
    ],
)
def test_forced_labels_hold_and_credit_stays_a_share(judgement, credit):
    assert score(AutoPyramid(Constant(judgement)), "Anything.") == credit


def test_words_past_the_limit_earn_nothing():
    text = "The river flooded.\nThe bridge collapsed."
    assert score(AutoPyramid(Overlap()), text, limit=Limit(3)) == 0.5
    assert score(AutoPyramid(Overlap(), truncate=False), text, limit=Limit(3)) == 1


def test_missing_and_empty_summaries_count_but_topics_without_units_do_not():
    scorer = AutoPyramid(Constant(Judgement(1)))
    ids = "whole", "empty", "missing", "no units"
    split = Split(tuple(Topic(id, ()) for id in ids), Gold(pyramids=dict.fromkeys(ids[:3], UNITS)))
    written = {
        "whole": Summary.of_text("Yes."),
        "empty": Summary.of_text(" "),
        "no units": Summary.of_text("Yes."),
    }
    counts = scorer.count(split, written)
    assert scorer.measures({name: column.sum() for name, column in counts.items()})["auto_pyramid"] == 1 / 3
    assert math.isnan(scorer.measures(counts)["auto_pyramid"][3])
    with pytest.raises(TacbenchError, match="unknown topic 'hole'"):
        scorer.count(split, {"hole": Summary.of_text("Yes.")})
    with pytest.raises(TacbenchError, match="no topic has content units"):
        scorer.count(Split(split.topics, Gold()), written)


def test_the_signature_follows_the_systems_settings():
    assert AutoPyramid(Overlap()).signature != AutoPyramid(Overlap(stop_list=False)).signature


def test_a_system_that_learns_is_fitted_on_the_training_corpus():
    system = {
        "system": recipes("system", "stacked")["system"].replace(
            dict.fromkeys(["pkutm", "uaic", "roles"], False)
        )
    }
    with pytest.raises(TacbenchError, match=r"scorer\.training"):
        load("scorer", "auto_pyramid", system)
    scorer = load("scorer", "auto_pyramid", system | {"training": recipes("corpus", "sample_rte6")["corpus"]})
    assert score(scorer, "The river flooded.\nThe bridge collapsed.") > score(scorer, "Prices rose.") + 0.2


def test_it_agrees_with_people_better_than_rouge(tacbench, real_data, tmp_path):
    tacbench(
        "correlate",
        "corpus=realsumm",
        f"corpus.path={real_data('realsumm')}",
        "splits=[dev]",
        "out=out",
        "measures=[auto_pyramid,rouge_1_recall]",
    )
    rows = [line.split(",") for line in (tmp_path / "out/correlations_dev.csv").read_text().splitlines()]
    pearson = {row[0]: float(row[3]) for row in rows if row[1:3] == ["summary", "pearson"]}
    assert pearson["auto_pyramid"] > pearson["rouge_1_recall"] + 0.04


def test_a_unit_is_judged_on_its_two_best_sentences():
    class Recorder:
        texts = ()

        def judge(self, pairs):
            self.texts = [pair.text for pair in pairs]
            return [Judgement(1.0)] * len(pairs)

    text = "The river rose.\nPrices fell.\nFields flooded.\nThe bridge collapsed."
    score(AutoPyramid(judge := Recorder(), premise="evidence"), text)
    assert judge.texts == ["The river rose.\nFields flooded.", "The bridge collapsed."]


def test_an_nli_model_gets_evidence_and_graded_credit_beside_word_matching():
    nli, text = Nli(SMALL_NLI, precision="float32"), "Prices fell.\nThe river rose.\nThe bridge is down."
    alone = score(AutoPyramid(nli, premise="evidence", word_matching=0), text)
    assert alone not in (0, 0.5, 1)
    assert score(AutoPyramid(nli), text) == pytest.approx((alone + score(AutoPyramid(), text)) / 2)
