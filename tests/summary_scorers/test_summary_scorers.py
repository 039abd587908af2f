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
