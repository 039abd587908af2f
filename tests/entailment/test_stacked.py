import csv
from dataclasses import replace

import numpy as np
import pytest

from tacbench.config.compose import SAMPLES, load
from tacbench.entailment.stacked.classifier import Classifier
from tacbench.entailment.stacked.features.matrix import Matrix, Name
from tacbench.errors import TacbenchError
from tacbench.model import Document, Gold, Hypothesis, Label, Topic

GROUPS = ["lexical", "search", "pkutm", "uaic", "roles"]
BUNDLED = {
    "pkutm_system.verbocean_file": str(SAMPLES / "verbocean.txt"),
    "uaic_system.verbocean_file": str(SAMPLES / "verbocean.txt"),
    "uaic_system.dirt_file": str(SAMPLES / "paraphrases.txt"),
    "uaic_system.first_names": False,
}


def stacked(**changes):
    return load("system", "stacked", BUNDLED | changes)


def pairs_of(topics):
    return [pair for topic in topics for pair in topic.pairs()]


def features(topic):
    names, values = stacked().features(pairs_of([topic]))
    return dict(zip(names, values.T.tolist(), strict=True))


@pytest.fixture(scope="module")
def sample():
    return load("corpus", "sample_rte6").splits["dev"]


@pytest.mark.parametrize("group", GROUPS)
def test_a_switch_removes_its_own_columns_alone(sample, group):
    pairs = pairs_of(sample.topics[:1])
    full, ablated = stacked().features(pairs), stacked(**{group: False}).features(pairs)
    kept = [n for n, name in enumerate(full.names) if name.group != group]
    assert {name.group for name in ablated.names} == set(GROUPS) - {group}
    assert np.array_equal(ablated.values, full.values[:, kept])


def test_features_ignore_ids_and_other_topics(sample):
    first, second = sample.topics[:2]
    renamed = replace(
        first, id="other", hypotheses=tuple(replace(h, id=f"x{h.id}") for h in first.hypotheses)
    )
    alone = stacked().features(pairs_of([first])).values
    assert np.array_equal(stacked().features(pairs_of([second, renamed])).values[-len(alone) :], alone)


def test_an_aligners_settings_reach_its_features():
    pairs = pairs_of([Topic.of_pair("1", "The firm purchased a factory.", "The firm bought a factory.")])
    plain = stacked(**{"uaic_system.wordnet": False, "uaic_system.dirt": False})
    assert not np.array_equal(plain.features(pairs).values, stacked().features(pairs).values)


def test_roles_tell_a_passive_from_a_swap():
    passages = "The thief was chased by the dog.", "The thief chased the dog."
    found = features(Topic("t", (Document("d", passages),), (Hypothesis("h", "The dog chased the thief."),)))
    assert found["lexical", "content words"] == [1, 1]
    assert found["roles", "subject and object swapped"] == [0, 1]
    assert found["roles", "roles kept"] == [1, 0]


def test_search_features_see_the_surroundings():
    passages = "Tenants must never:", "(a) keep dogs."
    found = features(Topic("t", (Document("d", passages),), (Hypothesis("h", "Tenants never keep dogs."),)))
    assert found["lexical", "weighted overlap"][1] < found["search", "with the lead-in"][1] == 1
    assert found["search", "in the document"] == [1, 1]
    assert found["search", "behind the best passage"][0] > found["search", "behind the best passage"][1] == 0


@pytest.mark.parametrize(
    ("text", "hypothesis"), [("", "Rain fell."), ("Rain fell.", "?"), ("It is.", "It is.")]
)
def test_bare_texts_have_finite_features(text, hypothesis):
    assert np.isfinite(list(features(Topic.of_pair("1", text, hypothesis)).values())).all()


@pytest.mark.parametrize("middle", [Label.NO_ENTAILMENT, Label.UNKNOWN])
def test_the_classifier_orders_the_labels_and_names_its_reason(middle):
    values = np.random.default_rng(0).uniform(-3, 3, (300, 2))
    low = Label.CONTRADICTION if middle is Label.UNKNOWN else middle
    labels = [Label.ENTAILMENT if x > 1 else low if x < -1 else middle for x in values[:, 1]]
    classifier = Classifier(Matrix([Name("g", "noise"), Name("g", "signal")], values), labels)
    lowest, between, highest = classifier.judge(np.array([[0, -2.5], [0, 0], [0, 2.5]]))
    assert lowest.score < between.score < 0.5 < highest.score
    assert (lowest.score < -0.5) == (low is Label.CONTRADICTION)
    assert highest.evidence[0].hypothesis == "signal"
    assert highest.evidence[0].value > 0 > lowest.evidence[0].value


def test_what_cannot_be_learned_is_refused(sample):
    pairs = pairs_of(sample.topics[:1])
    with pytest.raises(TacbenchError, match="both entailed and other pairs"):
        stacked().fit(pairs, Gold())
    with pytest.raises(TacbenchError, match="must first learn"):
        stacked().judge(pairs)
    with pytest.raises(TacbenchError, match="no features"):
        stacked(**dict.fromkeys(GROUPS, False))


def test_a_missing_resource_names_the_aligners_settings(tmp_path):
    with pytest.raises(TacbenchError, match=r"under system\.uaic_system"):
        stacked(**{"uaic_system.dirt_file": str(tmp_path / "absent")}).resources()


def test_it_beats_overlap_on_held_out_topics(tacbench, tmp_path):
    files = [f"system.{key}='{value}'" for key, value in BUNDLED.items() if value]
    tacbench(
        "run",
        "system=stacked",
        *files,
        "system.uaic_system.first_names=false",
        "corpus=sample_rte6",
        "splits=[dev]",
        "jobs=1",
        "out=out",
    )
    with (tmp_path / "out/scores.csv").open() as file:
        f1 = {
            row["variant"]: float(row["value"])
            for row in csv.DictReader(file)
            if row["measure"] == "micro_f1"
        }
    assert f1["stacked"] > f1["overlap"] + 0.05
