from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Document, Extract, Limit, Summary, Topic
from tacbench.summarization.kms.discourse import tag
from tacbench.summarization.kms.system import Kms
from tacbench.summarization.kms.tagged_xml import tagged_xml
from tacbench.summarization.kms.xml_output import summaries_xml

BRANDT = (
    "Maria Brandt opened a bakery in Oslo.",
    "She sold bread.",
    "Her brother repaired the kitchen table.",
    "A dog chased the postman.",
)
STORM = (
    "The storm destroyed the bridge, the school, the church and the harbour on the northern coast last week."
)


def topic(*documents, limit=Limit(0), query=""):
    numbered = tuple(Document(f"d{n}", tuple(texts)) for n, texts in enumerate(documents, 1))
    return Topic("t", numbered, query=query, limit=limit)


def lines(system, topic):
    return [sentence.text for sentence in system.summarize(topic).sentences]


def scores(system, topic):
    return [sentence.score for sentence in replace(system, redundancy=False).summarize(topic).sentences]


def test_the_config_states_the_defaults():
    assert load("system", "kms") == Kms(task_words=[])


def test_an_antecedent_is_counted_in_place_of_its_referring_expression():
    assert [each.phrases for each in tag(topic(BRANDT).documents)][1:3] == [
        ("Maria Brandt", "bread"),
        ("Maria Brandt brother", "the kitchen table"),
    ]
    # "Maria" and "Brandt" count 3 each, every other word of an entity 1, and a verb nothing.
    assert scores(Kms(), topic(BRANDT)) == [8, 7, 9, 2]
    assert scores(Kms(antecedents=False), topic(BRANDT)) == [4, 1, 3, 2]


def test_a_description_matches_antecedents_and_keywords_do_not():
    asked = topic(BRANDT, query="Brandt's bread")
    assert scores(Kms(), asked) == pytest.approx([1.8, 2.7, 1.9, 0.2])
    assert scores(Kms(frequency=False), asked) == [1, 2, 1, 0]
    assert scores(Kms(frequency=False, query="keywords"), asked) == [1, 1, 0, 0]
    assert scores(Kms(topic_words=False), asked) == [8, 7, 9, 2]


def test_task_words_can_be_set_aside():
    asked = topic(["Police identified a suspect.", "The oven broke."], query="Identify the oven.")
    assert scores(Kms(frequency=False), asked) == [1, 1]
    assert scores(Kms(frequency=False, task_words=["identify"]), asked) == [0, 1]


def test_the_cutoff_drops_lower_scores():
    asked = topic(BRANDT, query="Brandt's bread")
    assert [lines(Kms(cutoff=cutoff), asked) for cutoff in (1, 2, 3)] == [list(BRANDT[:3]), [BRANDT[1]], []]


def test_a_sentence_without_new_noun_phrases_is_redundant():
    told = topic([STORM], ["A storm hit the harbour.", "A storm delayed ferries."])
    assert lines(Kms(), told) == [STORM, "A storm delayed ferries."]
    assert len(lines(Kms(redundancy=False), told)) == 3


def test_a_documents_sentences_stand_together_in_their_order():
    told = topic(["Farmers sold wheat, oats and barley."], ["Cats purr.", STORM])
    assert lines(Kms(), told) == ["Cats purr.", STORM, "Farmers sold wheat, oats and barley."]
    assert lines(Kms(document_order=False), told) == [
        STORM,
        "Farmers sold wheat, oats and barley.",
        "Cats purr.",
    ]


@pytest.mark.parametrize(
    ("second", "truncation", "last"),
    [
        ("Farmers sold wheat, oats and barley at markets in large towns.", True, "Farmers sold wheat,"),
        ("Farmers sold wheat, oats and barley at markets in towns.", True, "Cats purr."),  # only ten words
        ("Farmers sold wheat, oats and barley at markets in large towns.", False, "Cats purr."),
    ],
)
def test_only_a_last_sentence_of_over_ten_words_is_truncated(second, truncation, last):
    told = topic([STORM], [second], ["Cats purr."], limit=Limit(len(STORM.split()) + 3))
    assert lines(Kms(truncation=truncation), told) == [STORM, last]


def test_keywords_are_the_commonest_words_of_the_entities():
    found = Kms(form="keywords").summarize(topic(BRANDT, ["Tables need legs."], limit=Limit(3)))
    assert [(word.text, word.score) for word in found.sentences] == [
        ("Maria", 3),
        ("Brandt", 3),
        ("table", 2),
    ]


@pytest.mark.parametrize(
    ("sentence", "size", "expected"),
    [
        ("A bomb destroyed the old bridge in Oslo, police said.", 75, "Bomb destroyed old bridge in Oslo"),
        ("A bomb destroyed the old bridge in Oslo, police said.", 22, "Bomb destroyed bridge"),
        ("The mayor, who is ill, did not resign.", 22, "Mayor did not resign"),
        ("The former mayor allegedly took bribes in Oslo.", 36, "Former mayor allegedly took bribes"),
        ("Police held a man in connection with the attack.", 32, "Police held man"),
    ],
)
def test_a_headline_is_pruned_without_changing_its_claim(sentence, size, expected):
    assert lines(Kms(form="headline"), topic([sentence], limit=Limit(size, "bytes"))) == [expected]


@pytest.mark.parametrize("form", ["headline", "keywords"])
@given(size=st.integers(1, 120))
def test_short_forms_keep_to_any_limit(form, size):
    assert len(Kms(form=form).summarize(topic([STORM], BRANDT, limit=Limit(size, "bytes"))).text) <= size


@pytest.mark.parametrize(
    ("xpath", "numbers"),
    [
        ("//entity[@type='person']", [0, 1, 2]),
        ("//entity[@class='animal']", [3]),
        ("//entity/@antecedent", [1, 2]),
        ("//sentence[contains(., 'kitchen table')]", [2]),
        ("//sentence[verb/@lemma='sell']/text()", [1]),
        ("/documents/document[@id='d1']", [0, 1, 2, 3]),
        ("//clause", []),
    ],
)
def test_xpath_selects_sentences(xpath, numbers):
    assert lines(Kms(xpath=xpath), topic(BRANDT, ["Prices rose."])) == [BRANDT[n] for n in numbers]


@pytest.mark.parametrize("xpath", ["//entity[", "count(//entity)", "", "x:y", "nothing(1)", "\0"])
def test_a_bad_xpath_gets_an_example(xpath):
    with pytest.raises(TacbenchError, match="try one like"):
        Kms(xpath=xpath).summarize(topic(BRANDT))


def test_tags_nest_and_leave_each_sentences_text_as_it_is():
    documents = load("corpus", "sample_tac2010").splits["test"].topics[0].documents
    odd = Document("<&>", ("If it rains, R&D stops at <b>Acme</b>.",))
    tagged = tag((*documents, odd))
    root = etree.fromstring(etree.tostring(tagged_xml(tagged), pretty_print=True))
    assert [node.xpath("string()") for node in root.iter("sentence")] == [t.sentence.text for t in tagged]
    assert root.xpath("string(//document[@id='<&>']//clause[@type='adverbial'][verb])") == "If it rains"


def test_a_sentence_of_any_depth_is_tagged():
    text = f"He said {'that she said ' * 600}nothing."
    root = etree.fromstring(etree.tostring(tagged_xml(tag((Document("d", (text,)),)))))
    assert " ".join(node.xpath("string()") for node in root.iter("sentence")) == text


@given(st.text(st.characters()))
def test_any_text_gives_well_formed_xml(text):
    summary = Summary((Extract(text, text, 2, 1.5),))
    root = etree.fromstring(etree.tostring(summaries_xml([({"query": text}, summary)])))
    (sentence,) = root.iter("sentence")
    assert len(sentence.text or "") == len(text)
    assert (sentence.get("number"), sentence.get("score")) == ("2", "1.5")
