import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacbench.support.sentences import split_sentences, summary_sentences


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("english", ["Dr. Ames paid $3.50 on Friday.", "Was it enough?", "No!"]),
        ("english", ["the mill shut .", "mr. ames left the u.s. in may ."]),
        ("german", ["Am 7. Juni kamen ca. 20 Gäste.", "Prof. Lang sprach z. B. über Brücken."]),
        ("french", ["M. Roux a vu Mme. Blanc.", "Elle part\xa0!", "Lui aussi."]),
        ("dutch", ["Hij kwam o.a. met de fiets.", "Zij niet."]),
        ("dutch", ["hij kwam laat.", "zij niet."]),
        ("greek", ["Πού είναι ο κ. Νίκου;", "Έφυγε χθες."]),
        ("russian", ["Он живёт на ул. Мира.", "Дом старый."]),
        ("hindi", ["पुल बंद है।", "नदी ऊँची है।"]),
        ("hindi", ["डॉ. वर्मा ४.२ कि.मी. चले।", "फिर रुके।"]),
        ("french", ["J.-P. Roux signe.", "Elle aussi."]),
        ("japanese", ["「橋は閉鎖だ。」と市長は述べた。", "水位は２．４米だ。"]),
        ("khmer", ["ស្ពានបិទ។", "ទឹកឡើង។"]),
        ("chinese", ["桥关了。", "水很高！"]),
        ("other", ["Ka mate te ahi.", "Ka hoki mai."]),
    ],
)
def test_running_text_is_split_by_its_languages_rules(language, sentences):
    assert split_sentences(" ".join(sentences), language) == sentences


@pytest.mark.parametrize(
    "text",
    [
        "The mill shut. Jobs went.",
        "The mill shut.\r\n\nJobs went.\n",
        "<t> The mill shut. </t> <t> Jobs went. </t>",
        "<s>The mill shut.</s><s>Jobs went.</s>",
        "<s>The mill shut. Jobs went.</s>\n",
        "The mill shut.<n>Jobs went.",
        "The mill shut.<q>Jobs went.",
        "The mill shut. [X_SEP] Jobs went.",
    ],
)
def test_marks_are_breaks_and_no_words(text):
    assert summary_sentences(text) == ["The mill shut.", "Jobs went."]


def test_a_long_text_is_split_as_a_short_one_is():
    sentences = ["Dr. Ames said “Stop. Now.” and left.", "It cost $3.50."] * 600
    sentences.insert(601, "On" + " and on" * 3000 + ".")
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_summarys_own_breaks_are_trusted():
    assert summary_sentences("It shut. Jobs went.\nAid came") == ["It shut. Jobs went.", "Aid came"]
    assert summary_sentences(" <t> </t>\n") == []


PIECES = [*"aB1é .!?\"'()。“”«»\n\r\t;…।\xa0\u2028\x85\ud800", "U.S", "M.", " ."]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["english", "french", "german"]))
def test_nothing_but_space_is_lost(text, language):
    sentences = split_sentences(text, language)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence in text for sentence in sentences)


def test_a_wide_space_before_a_stop_is_safe():
    assert split_sentences("Die U.S\xa0. Mehr.", "german")[-1].endswith("Mehr.")
