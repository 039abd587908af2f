import re
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.scoring.rouge.kernels.porter import DATA, MOST_GROWTH
from tacbench.scoring.rouge.kernels.words import BLOCK, Packed, split
from tacbench.scoring.rouge.scorer import RougeScorer

plain, script, stemmed = RougeScorer(stem=False), RougeScorer(stem=False, tokens="bytes"), RougeScorer()


@given(st.text(st.characters(max_codepoint=127)))
def test_on_ascii_both_kinds_of_token_are_runs_of_letters_and_digits(text):
    assert plain.tokens(text) == script.tokens(text) == re.findall("[a-z0-9]+", text.lower())


def test_byte_tokens_break_at_accents():
    assert (
        " ".join(script.tokens("State-of-the-art don't $3.50 cafés x_y"))
        == "state of the art don t 3 50 caf s x y"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CAFÉ cafe\u0301 cafe", "café café cafe"),
        ("Straße ΟΔΟΣ οδος", "strasse οδοσ οδοσ"),
        ("don’t—“stop”…\u00a0now", "don t stop now"),
        ("हिन्दी भाषा।", "हिन्दी भाषा"),
        ("مُحَمَّد، \u200fكتب", "مُحَمَّد كتب"),
        ("GPT4は東京。", "gpt4 は 東 京"),
        ("ＧＰＴ４ ﬁne", "gpt4 fine"),
        ("한국어 문장", "한국어 문장"),
        ("น้ำ", "น้ ำ"),
        ("\ufeffco\u00adoperate a\u200bb", "cooperate a b"),
        ("— ❤️ …", ""),
        ("a\u200db\u2010c\u2027d\u202ae", "ab c de"),
    ],
)
def test_unicode_tokens(text, expected):
    assert plain.tokens(text) == expected.split()


@pytest.mark.parametrize("size", range(BLOCK - 4, BLOCK + 2))
def test_tokens_do_not_depend_on_where_a_block_ends(size):
    word = "x" * size
    assert plain.tokens(word) == [word]
    assert split(Packed([f"{word}—Ab\nc…".encode()]), 128)[1].split() == [word.encode(), b"ab", b"c"]
    assert plain.tokens(f"{word}\u2030é") == [word, "é"]


def test_packed_texts_do_not_run_into_each_other():
    texts, spellings = split(Packed([b"a\xe2", b"\x80\x94b", b"", b"c\n", b"c"]), 128)
    assert spellings.split() == [b"a\xe2", b"\x80\x94b", b"c"]
    assert (texts.lines.tolist(), texts.texts.tolist()) == ([0, 1, 2, 2, 3, 3, 4], [0, 1, 2, 3, 5, 6])


def test_stems_that_differ_from_other_porter_stemmers():
    words = "agreement professional element technology says ran geese goose studied studies comics “cafés”"
    stems = "agreem profess elem technolog sai ran goose goos study studi comic_strip café"
    assert stemmed.tokens(words) == stems.split()


def test_every_irregular_form_becomes_its_base():
    forms, bases = zip(*map(str.split, (DATA / "exceptions.txt").read_text().splitlines()), strict=True)
    assert [stemmed.tokens(form) for form in forms] == [[base] for base in bases]
    assert all(len(base) <= MOST_GROWTH * len(form) for form, base in zip(forms, bases, strict=True))


def test_a_short_text_of_many_distinct_words():
    assert plain.tokens(" ".join(ascii_lowercase)) == list(ascii_lowercase)


def test_long_words_with_the_same_key_stay_apart():
    """Under a polynomial hash modulo 2**64, a Thue-Morse sequence collides with its complement."""
    words = ["".join(8 * pair[place.bit_count() % 2] for place in range(2048)) for pair in ("ab", "ba")]
    words = [8 * "x" + word for word in words] + ["a" * size for size in range(7, 26)]
    assert plain.tokens(" ".join(words * 2)) == words * 2


def test_a_vocabulary_larger_than_the_first_table():
    words = [f"w{number}" for number in range(140_000)]
    assert plain.tokens(" ".join(words)) == words
