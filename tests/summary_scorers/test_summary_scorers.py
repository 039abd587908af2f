import json

import pytest

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Document, Gold, Limit, Split, Summary, Topic
from tacbench.scoring.significance import overall
from tacbench.summary_scorers.head_modifier import elements
from tacbench.text.annotation import annotate

FLOOD = "Heavy rain flooded the old town."  # rain-heavy, flood-rain, flood-town, town-old


def scores(name, topics, summaries, references=None):
    scorer = load("scorer", name)
    split = Split(tuple(topics), references and Gold(references=references))
    counts = scorer.count(split, {id: Summary.of_text(text) for id, text in summaries.items()})
    return overall(counts, scorer.measures)


def pairs(text):
    return sorted(elements(annotate([text])[0]))


def test_elements_link_content_words_across_prepositions_and_the_copula():
    assert pairs("Two miners died in Chile.") == [("die", "chile"), ("die", "miner"), ("miner", "two")]
    assert pairs("The bridge is old.") == pairs("An old bridge.") == [("bridg", "old")]


def test_a_passive_has_the_elements_of_its_active():
    assert pairs("The old town was flooded by heavy rain.") == pairs(FLOOD)


def test_head_modifier_pools_references_and_clips_repeats():
    references = {"t": {"A": FLOOD, "B": "Rain flooded farms."}}
    found = scores("head_modifier", [Topic("t", ())], {"t": "Rain flooded the town.\n" * 2}, references)
    assert found["head_modifier_recall"] == pytest.approx((2 + 1) / (4 + 2))
    assert found["head_modifier_precision"] == pytest.approx((2 + 1) / (4 + 4))


def test_head_modifier_counts_a_missing_summary_and_not_words_past_the_limit():
    topics = [Topic("cut", (), limit=Limit(3)), Topic("missing", ()), Topic("whole", ())]
    summaries = {"cut": f"Prices rose again.\n{FLOOD}", "whole": FLOOD}
    found = scores("head_modifier", topics, summaries, {topic.id: {"A": FLOOD} for topic in topics})
    assert found["head_modifier_recall"] == pytest.approx(1 / 3)


@pytest.mark.parametrize("name", ["head_modifier", "weak_sentences"])
def test_scorers_that_parse_refuse_other_languages(name):
    with pytest.raises(TacbenchError, match="topic 't' is in french"):
        scores(name, [Topic("t", (), language="french")], {"t": "Il pleut."}, {"t": {"A": "Il pleut."}})


def test_weak_sentences_are_counted_for_each_topic_without_references():
    topics = (Topic("a", ()), Topic("b", ()))
    texts = {"a": f"I'm Ada Brandt. {FLOOD}\nYes, that's correct.\nBy Ada Brandt", "b": FLOOD}
    assert scores("weak_sentences", topics, texts) == {
        "useful_sentences": 1,
        "attribution_sentences": 1,
        "content_free_sentences": 0.5,
    }
    summaries = {id: Summary.of_text(text) for id, text in texts.items()}
    tables = load("scorer", "weak_sentences").tables(Split(topics, None), summaries)
    assert tables == {"weak_sentences": [{"topic": "a", "attribution": 2, "content_free": 1}]}


@pytest.mark.parametrize(
    ("summary", "expected"),
    [
        (FLOOD, (0, 1, 1)),
        ("Engineers repaired dams.", (1, 0, 0)),
        ("Heavy rains flood farms.\nEngineers repaired dams.", (3 / 5, 3 / 7, 1 / 2)),
        ("", (0, 1, 1)),
    ],
)
def test_repetition_is_measured_on_update_sets_alone(summary, expected):
    first = Topic("A", (Document("d", (FLOOD,)),))
    found = scores("repetition", [first, Topic("B", (), previous=first)], {"A": FLOOD, "B": summary})
    assert tuple(found.values()) == pytest.approx(expected)


def test_repetition_needs_a_history():
    with pytest.raises(TacbenchError, match="update corpus"):
        scores("repetition", [Topic("A", ())], {"A": FLOOD})


@pytest.mark.parametrize(
    ("summary", "expected"),
    [(FLOOD, (1, 1)), ("Rain floods farms.\nThe rains flooded.", (2 / 3, 3 / 5)), ("", (0, 0))],
)
def test_redundancy_counts_what_a_summary_says_again(summary, expected):
    assert tuple(scores("redundancy", [Topic("t", ())], {"t": summary}).values()) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("update", "hits"),
    [
        ("rain fell again", 2),
        ("owls sang loudly", 2),
        ("dams broke later", 4),
        ("so in time dams broke", 2),
        (None, 2),
    ],
)
def test_joined_rouge_credits_an_update_for_what_is_new_and_in_the_references(update, hits):
    first = Topic("A", (), limit=Limit(3))
    topics = [first, Topic("B", (), limit=Limit(3), previous=first)]
    summaries = {"A": "rain fell today on towns"} | ({"B": update} if update else {})
    references = {id: {"author": "rain fell dams broke towns"} for id in "AB"}
    assert scores("joined_rouge", topics, summaries, references)["rouge_1_recall"] == pytest.approx(hits / 5)


def test_multilings_updates_score_as_their_joined_text_does_on_the_whole_topic(real_data):
    real_data("multiling2011")
    whole, halves = (
        load("corpus", name).splits["test"] for name in ("multiling2011", "multiling2011_update")
    )
    texts = {half.id: " ".join(half.documents[0].passages[0].split()[:125]) for half in halves.topics}
    joined = {topic.id: f"{texts[f'{topic.id}-A']}\n{texts[f'{topic.id}-B']}" for topic in whole.topics}
    expected = scores("multiling2011", whole.topics, joined, whole.gold.references)
    assert scores("multiling2011_update", halves.topics, texts, halves.gold.references) == pytest.approx(
        expected
    )


def test_an_update_run_of_release_0_1_0_is_still_scored_by_repetition(real_data, tacbench, tmp_path):
    real_data("multiling2011")
    tacbench("run", "system=lead", "corpus=multiling2011_repetition", "baselines=false", "runs_dir=runs")
    (path,) = (tmp_path / "runs").glob("*/manifest.json")
    manifest = json.loads(path.read_text())
    del manifest["corpus"]["references"]
    manifest["corpus"] |= {
        "name": "multiling2011_update",
        "_target_": "data_readers.multiling.read_as_updates",
    }
    path.write_text(json.dumps(manifest))
    assert "84.43" in tacbench("score", path.parent)  # the new bigrams that the release gave
