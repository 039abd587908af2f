from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.model import Document, Limit, Topic
from tacbench.neural.texts import equal_shares
from tacbench.summarization import seq2seq
from tacbench.systems import Seq2Seq
from tests.checkpoints import empty_cache as empty_cache
from tests.checkpoints import forget_answers

SMALL = "google-t5/t5-small"
FLOOD = "The river flooded the town after a week of rain. Rescuers took four hundred people to a school."
VOTE = "Parliament passed the budget on Tuesday. The opposition walked out before the vote."


@pytest.fixture
def quick(empty_cache):
    return Seq2Seq(SMALL, num_beams=1, min_new_tokens=0, max_new_tokens=8)


@pytest.fixture
def inputs(quick, monkeypatch):
    """The texts that reach the model, which answers with their first tokens."""
    generator, seen = seq2seq._generator(quick.checkpoint), []

    def generate(encoded, settings):
        tokens = encoded["input_ids"][0].tolist()
        seen.append((generator.tokenizer.decode(tokens, skip_special_tokens=True), len(tokens)))
        return [*tokens[2:8], tokens[-1]]

    monkeypatch.setattr(generator, "_generate", generate)
    return seen


def topic_of(*texts, **fields):
    return Topic("t", tuple(Document(str(n), (text,)) for n, text in enumerate(texts)), **fields)


@pytest.mark.parametrize("settings", [{"max_new_tokens": 20}, {"max_new_tokens": 9, "num_beams": 1}])
def test_a_short_text_gets_the_output_of_transformers(empty_cache, settings):
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer, network = AutoTokenizer.from_pretrained(SMALL), AutoModelForSeq2SeqLM.from_pretrained(SMALL)
    own = dict(network.config.task_specific_params["summarization"])
    encoded = tokenizer(own.pop("prefix") + FLOOD, return_tensors="pt")
    expected = tokenizer.decode(network.generate(**encoded, **own | settings)[0], skip_special_tokens=True)
    assert tb.summarize(FLOOD, Seq2Seq(SMALL, **settings)).text.split() == expected.split()


def test_a_rerun_needs_no_model_and_counts_the_same(quick, monkeypatch):
    first, tallies = quick.summarize(topic_of(FLOOD)), quick.take_tallies()
    assert tallies == {"source words read": len(FLOOD.split()), "outputs cut off at the token limit": 1}
    forget_answers()
    monkeypatch.delattr(seq2seq, "_generator")
    assert (quick.summarize(topic_of(FLOOD)), quick.take_tallies()) == (first, tallies)


def test_documents_are_read_in_turn_until_the_limit(quick, inputs):
    summary = quick.summarize(topic_of(FLOOD, " ", VOTE, "A third text is never read.", limit=Limit(7)))
    assert [text for text, _ in inputs] == [f"summarize: {FLOOD}", f"summarize: {VOTE}"]
    assert len(summary.text.split()) == 7
    assert quick.take_tallies()["source words not read"] == 6


def test_a_long_text_fills_the_window_and_the_rest_is_counted(quick, inputs):
    quick.summarize(topic_of("rain " * 900))
    assert inputs[0][1] == 512
    assert quick.take_tallies() == {"source words read": 509, "source words not read": 391}


def test_joined_documents_share_the_window_and_the_prompt_stays_whole(quick, inputs):
    joined = replace(quick, documents="joined", prompt="{text} Question: {query}", max_input_tokens=40)
    joined.summarize(topic_of("rain " * 90, "sun", "snow " * 50, query="Why?"))
    ((text, size),) = inputs
    assert size == 40
    assert text.endswith("snow Question: Why?")
    assert "sun" in text
    assert abs(text.count("rain") - text.count("snow")) <= 1
    with pytest.raises(TacbenchError, match="fill the model's 40 tokens"):
        joined.summarize(topic_of(FLOOD, query="why " * 50))


def test_the_report_says_what_was_read(quick, inputs, tacbench):
    printed = tacbench(
        "run", "system=seq2seq", f"system.model={SMALL}", "corpus=sample_tac2010", "baselines=false"
    )
    assert "source words read" in printed
    assert f"revision {quick.checkpoint.revision}" in printed


def test_a_prompt_needs_its_text():
    with pytest.raises(TacbenchError, match=r"must hold \{text\}"):
        Seq2Seq(prompt="Summarize {document}")


@given(st.lists(st.integers(0, 50)), st.integers(0, 200))
def test_shares_are_equal_and_waste_nothing(sizes, room):
    shares = equal_shares(sizes, room)
    assert sum(shares) == min(room, sum(sizes))
    assert all(
        share == size or max(shares) - 1 <= share < size for share, size in zip(shares, sizes, strict=True)
    )
