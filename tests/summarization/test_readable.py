"""What `summarize` does by default, so that a person can read the result."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tacbench as tb
from tacbench.model import Document, Limit, Topic
from tacbench.scoring.rouge.limits import exceeds
from tacbench.summarization.readable.system import Readable
from tacbench.systems import Coverage, IctGrasper, Kms, Lead
from tests.summarization.topics import FLOOD, lines, topic

OPENING = "The Arden river flooded the town of Millbrook on Monday."
BRIDGE = "Engineers found cracks in two piers of the main bridge."


def page(*paragraphs: str, limit: Limit = Limit(100), **fields) -> Topic:
    return Topic("t", (Document("page", paragraphs),), limit=limit, **fields)


def read(*paragraphs: str, **fields) -> list[str]:
    return lines(Readable(Lead()), page(*paragraphs, **fields))


@pytest.mark.parametrize(
    "furniture",
    [
        "A rescuer carries a dog through the water",
        "Mayor Helen Ortiz (left) greets the rescue crews.",
        "Photo: Crews fill sandbags at the school.",
        "## Farmers count their losses.",
        "Our map is at https://example.org/map.",
        "Ada Brandt contributed to this report.",
        "Sign up for our newsletter.",
        "Will the dam hold next time?",
        "The crews rowed past the church at dawn Helen Ortiz asked the state for funds.",
        "'We have lost everything that we owned.",
    ],
)
def test_what_is_not_running_text_is_left_out(furniture):
    assert read(OPENING, BRIDGE, furniture) == [OPENING, BRIDGE]
    assert furniture in lines(Lead(), page(OPENING, BRIDGE, furniture))


@pytest.mark.parametrize(
    "before", ["MILLBROOK, Ohio — ", "Millbrook (AP) - ", "(Wire)", "Crews row past a church "]
)
def test_a_dateline_or_a_caption_is_cut_from_the_start_of_a_sentence(before):
    sentence = "The river flooded the town of Millbrook on Monday."
    assert read(before + sentence) == [sentence]


def test_a_title_in_a_sentence_is_no_seam():
    sentence = "The mayor told The Courier that Plan A had failed."
    assert read(sentence) == [sentence]


def test_sentences_keep_their_source_and_number():
    summary = Readable(Coverage()).summarize(page("Home", "News", OPENING, "Share", BRIDGE))
    assert [(s.document, s.number) for s in summary.sentences] == [("page", 3), ("page", 5)]


def test_a_teaser_on_another_subject_is_left_out_unless_the_query_asks_for_it():
    teaser = "A singer has sold her castle in Spain."
    paragraphs = teaser, "Menu", "Search", OPENING, BRIDGE
    assert read(*paragraphs) == [OPENING, BRIDGE]
    asked = page(*paragraphs, query="Who sold a castle?", limit=Limit(1, "sentences"))
    assert lines(Readable(IctGrasper()), asked) == [teaser]


def test_captions_within_a_paragraph_do_not_set_its_opening_apart():
    captions = "A dog (pictured) swims ashore. A cat (pictured) sits on a roof."
    assert read(f"{OPENING} {captions} {BRIDGE} Trucks cannot cross the bridge.")[0] == OPENING


def test_notes_without_full_stops_are_still_summarized():
    notes = [
        "budget approved for the new bridge",
        "vote on the dam put off until spring",
        "The mayor left early.",
    ]
    assert read(*notes) == notes


def test_a_fact_is_told_once():
    assert read(OPENING, "Millbrook was flooded when the Arden river rose.", BRIDGE) == [OPENING, BRIDGE]


@pytest.mark.parametrize(
    "leaning",
    [
        "She promised a levee by June.",
        "But the levee will take three years.",
        "Ortiz promised a levee by June.",
    ],
)
def test_a_sentence_brings_the_one_that_it_leans_on_if_there_is_room(leaning):
    context = "Mayor Helen Ortiz asked the state for emergency funds."
    asked = page(OPENING, BRIDGE, context, leaning, query="levee", limit=Limit(2, "sentences"))
    assert lines(Readable(IctGrasper()), asked) == [context, leaning]
    assert lines(Readable(IctGrasper()), replace(asked, limit=Limit(1, "sentences"))) == [leaning]


@pytest.mark.parametrize(
    ("sentence", "size", "expected"),
    [
        (
            "A bomb destroyed the old bridge in Oslo, police said.",
            75,
            "A bomb destroyed the old bridge in Oslo",
        ),
        (
            "On Monday, a bomb destroyed the old bridge near the harbour.",
            32,
            "A bomb destroyed the old bridge",
        ),
        (
            "Helen Ortiz, who is 54, has resigned from the council.",
            42,
            "Helen Ortiz has resigned from the council",
        ),
        (
            "The union says the mine is unsafe because the roof leaks.",
            40,
            "The union says the mine is unsafe",
        ),
        ("The former mayor allegedly took bribes in Oslo.", 40, "The former mayor allegedly took bribes"),
    ],
)
def test_a_headline_is_a_whole_clause(sentence, size, expected):
    assert lines(Readable(Kms(), as_headline=True), page(sentence, limit=Limit(size, "bytes"))) == [expected]


@pytest.mark.parametrize(
    ("sentence", "size"),
    [
        ("The council did not approve the bridge in its first vote.", 40),
        ("Millbrook is the only town that has no levee of its own.", 30),
        ("The plan depends on government grants.", 24),
    ],
)
def test_a_sentence_that_cannot_be_pruned_truthfully_gives_way_to_the_next(sentence, size):
    told = page(sentence, "Farmers lost their wheat.", limit=Limit(size, "bytes"))
    assert lines(Readable(Kms(), as_headline=True), told) == ["Farmers lost their wheat"]


@pytest.mark.parametrize("system", [Readable(Coverage()), Readable(Kms(), as_headline=True)])
@settings(max_examples=15)
@given(limit=st.builds(Limit, st.integers(1, 90), st.sampled_from(["words", "bytes", "sentences"])))
def test_any_limit_is_kept(system, limit):
    text = system.summarize(topic("* * *", *FLOOD, limit=limit)).text
    assert text and not exceeds(text, limit)


def test_a_sentence_that_the_system_takes_from_the_history_is_left_out():
    update = topic(OPENING, previous=topic(*FLOOD, limit=Limit(1, "sentences")), query="farmers")
    assert set(lines(Readable(IctGrasper(against="summaries")), update)) <= {OPENING}


def test_only_the_default_is_made_readable(tacbench, tmp_path):
    caption = "A rescuer carries a dog through the water"
    (tmp_path / "a.txt").write_text(text := f"{OPENING}\n\n{caption}\n\n{BRIDGE}")
    assert tb.summarize(text).text == tacbench("summarize", "a.txt").strip() == f"{OPENING}\n{BRIDGE}"
    assert caption in tb.summarize(text, "coverage").text
    assert caption in tacbench("summarize", "a.txt", "system=coverage")
    assert caption not in tacbench("summarize", "a.txt", "system.compression=false")
