import datetime
from dataclasses import replace

import pandas as pd
import pytest

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.llm.replies import Choice, Message, Reply
from tacbench.llm.server import Server
from tacbench.model import Document, Gold, Learner, Limit, Task, Topic
from tacbench.systems import Llm

(PAIR,) = Topic.of_pair("1", "A {hypothesis} in braces.", "It is so.").pairs()
OLD = Topic("old", (Document("a", ("The river rose.",)),))
NEW = Topic(
    "new", (Document("b", ("The town is flooded now.",), date=datetime.date(2010, 5, 1)),), limit=Limit(30)
)


@pytest.fixture
def sent(monkeypatch):
    """The texts of each request's messages. No server is asked."""
    requests = []

    def replies(self, new):
        requests.extend([message["content"] for message in request["messages"]] for request in new)
        return [Reply([Choice(Message("Yes"))])] * len(new), []

    monkeypatch.setattr(Server, "replies", replies)
    return requests


def llm(**settings):
    return Llm(base_url="http://127.0.0.1:1/v1", model="none", **settings)


def pairs_frame(name, size):
    labels = ["entailment", "neutral", "contradiction"] * size
    texts = [f"{name} text {n} is {label}." for n, label in enumerate(labels)]
    return pd.DataFrame({"text": texts, "hypothesis": "It is so.", "label": labels})


def test_the_task_sets_the_choices_and_texts_stay_text(sent):
    for task in (Task.PAIRS, Task.THREE_WAY):
        llm(system_prompt="Be brief.").for_task(task).judge([PAIR])
    (system, two_way), (_, three_way) = sent
    assert system == "Be brief."
    assert PAIR.text in two_way
    assert "Unknown" in three_way
    assert "Unknown" not in two_way


def test_a_prompt_may_use_any_other_column(sent):
    rows = {"text": ["A.", "B."], "hypothesis": "C.", "label": "entailment", "asked by": ["Ann", "Bo"]}
    corpus = tb.read_pairs(pd.DataFrame(rows | {"inquiry": ["Who {text}?", "Why?"]}))
    tb.predict(llm(prompt='{asked by}: {inquiry} {text} {hypothesis} {"a": 1}'), corpus)
    assert sent == [['Ann: Who {text}? A. C. {"a": 1}'], ['Bo: Why? B. C. {"a": 1}']]
    topics = tb.read_topics(pd.DataFrame({"document": ["A."], "summary": "B.", "reader": "a child"}))
    tb.predict(llm(summary_prompt="For {reader}: {documents}"), topics)
    assert sent[2] == ["For a child: Document 1:\nA."]
    with pytest.raises(TacbenchError, match=r"holds \{enquiry\}, which is none of .*\{inquiry\}"):
        tb.predict(llm(prompt="{enquiry} {text} {hypothesis}"), corpus)
    assert len(sent) == 3


def test_search_leaves_the_label_to_a_threshold(sent):
    assert llm().judge([PAIR])[0].label
    assert llm().for_task(Task.SEARCH).judge([PAIR])[0].label is None


def test_a_summary_prompt_has_the_limit_the_query_and_the_history():
    plain, _ = llm().about_topic(NEW)
    full, _ = llm().about_topic(replace(NEW, query="Who was hurt?", previous=OLD, language="french"))
    assert "in English, in at most 30 words" in plain
    assert "(2010-05-01)" in plain
    assert "already knows" not in plain
    assert (
        full.index("already knows")
        < full.index("river rose")
        < full.index("new documents")
        < full.index("flooded")
    )
    assert "in French" in full
    assert "Who was hurt?" in full
    ablated = llm(query_prompt="", history_prompt="")
    assert ablated.about_topic(replace(NEW, query="Who was hurt?", previous=OLD)) == (plain, 0)


def test_words_beyond_the_input_limit_are_counted(sent):
    system = llm(max_input_words=6)
    system.summarize(replace(NEW, previous=OLD))
    assert "The river rose." in sent[0][0]
    assert "The town is\n" in sent[0][0]
    assert system.take_tallies()["source words not read"] == 2


def test_only_with_shots_is_it_a_learner():
    assert not isinstance(llm().for_task(Task.PAIRS), Learner)
    assert isinstance(llm(shots=1).for_task(Task.PAIRS), Learner)


def test_examples_come_from_dev_with_each_label_and_its_word(sent):
    corpus = tb.read_pairs(pairs_frame("Test", 2), dev=pairs_frame("Dev", 3))
    tb.predict(llm(shots=3), corpus, splits=["test"])
    assert len(sent) == 6
    for *examples, question in sent:
        assert "Test text" in question
        shown = {
            text.split(" is ")[1].split(".")[0]: word
            for text, word in zip(*[iter(examples)] * 2, strict=True)
        }
        assert shown == {"entailment": "Yes", "contradiction": "No", "neutral": "Unknown"}
        assert "Test text" not in "".join(examples)


def test_dev_is_asked_about_only_to_tune_a_threshold(sent):
    corpus = tb.read_pairs(pairs_frame("Test", 2), dev=pairs_frame("Dev", 3))
    tb.compare([llm()], corpus, splits=["test"])
    assert len(sent) == 6
    tb.compare([llm(own_labels=False)], corpus, splits=["test"])
    assert len(sent) == 6 + 6 + 9


def test_a_copy_of_the_item_is_no_example(sent):
    system, twin = llm(shots=1).for_task(Task.SUMMARIZATION), replace(NEW, id="twin")
    system.fit([twin, OLD], Gold(references={"twin": {"A": "Flooded."}, "old": {"A": "It rose."}}))
    system.summarize(NEW)
    assert sent[0][1] == "It rose."
    system.shots = 2
    with pytest.raises(TacbenchError, match="1 labelled examples for its 2 shots"):
        system.summarize(NEW)


@pytest.mark.parametrize(
    "settings",
    [
        {"prompt": "Is {hypothesis} true?"},
        {"query_prompt": "{query} {premise}"},
        {"seed": 1, "extra_body": {"seed": 2}},
        {"summary_prompt": "Summarize."},
        {"answers": ("Yes", "yes", "No")},
    ],
)
def test_a_prompt_that_cannot_work_is_refused(settings):
    with pytest.raises(TacbenchError, match=next(iter(settings))):
        llm(**settings)
