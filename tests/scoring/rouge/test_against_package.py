"""`preset="rouge_score"` and `scorer=rouge_score`, held to the rouge-score package."""

from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.stem import PorterStemmer
from rouge_score import rouge_scorer, tokenize

from tacbench import rouge
from tacbench.errors import TacbenchError
from tacbench.model import Gold, Split, Summary, Topic
from tacbench.scorers import RougeScorePackage

KINDS = ["rouge1", "rouge2", "rouge4", "rougeL", "rougeLsum"]
WORDS = "a b the The dies dying says using used agreement 3.5 don't café İt \u212aeys 東京 <t> [X_SEP] ."
pieces = st.sampled_from([*(f"{word} " for word in WORDS.split()), "\n", "\r\n", "\u2028", "s", "\ud800"])
texts = st.lists(pieces, max_size=40).map("".join)


def package(summary, references, stem=True):
    best = rouge_scorer.RougeScorer(KINDS, use_stemmer=stem).score_multi(references, summary)
    return [
        value for kind in KINDS for value in (best[kind].recall, best[kind].precision, best[kind].fmeasure)
    ]


@pytest.mark.filterwarnings("ignore:a reference with no tokens", "ignore:rouge-score")
@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(texts, st.lists(texts, min_size=1, max_size=3)), min_size=1, max_size=3), st.booleans()
)
def test_the_preset_equals_the_package(rows, stem):
    ours = rouge(*zip(*rows, strict=True), KINDS, stem, preset="rouge_score")
    np.testing.assert_allclose(ours, [package(*row, stem) for row in rows], rtol=0, atol=1e-9)


def test_long_texts_and_references_that_tie():
    random = Random(0)

    def text(most):
        return " ".join(random.choices("abcde\n", [9, 9, 5, 5, 5, 0.4], k=random.randint(1, most))) + " a"

    rows = [(text(most), [text(most) for _ in range(3)]) for most in [300] * 6 + [6] * 300]
    ours = rouge(*zip(*rows, strict=True), KINDS, preset="rouge_score")
    np.testing.assert_allclose(ours, [package(*row) for row in rows], rtol=0, atol=1e-9)


def test_stems_are_nltks():
    roots = (
        "_ a b y ay yy by byy ow us ax tr hop hopp fil fall miss buzz box cry geo gener conflat troubl siz 90"
    )
    endings = (
        "_ s ss ies ied sses ed eed ing y e ll ate ational tional enci izer bli alli fulli eli ogy logi "
    )
    endings += (
        "biliti icate ative ful ness al er able ant ement ment ent sion ion ou iti ous ive ize ationally"
    )
    parts = product(roots.split(), endings.split(), ["", "s", "ed", "ing", "al", "e", "ly", "y"])
    words = ["".join(each).replace("_", "") for each in parts]
    text = " ".join([*words, *PorterStemmer().pool])
    assert RougeScorePackage().tokens(text) == tokenize.tokenize(text, PorterStemmer())


@pytest.mark.filterwarnings("ignore:rouge-score counts")
def test_the_scorer_takes_texts_as_the_package_does():
    summary, references = "Days passed. <s> It was used.", ["It is used. Days pass.", "Other days."]
    split = Split((Topic("x", ()),), Gold(references={"x": dict(zip("AB", references, strict=True))}))
    counts = RougeScorePackage(KINDS).count(split, {"x": Summary.of_text(summary)})
    assert [column[0] for column in counts.values()] == [1, *package(summary, references)]


def test_columns_and_measures_have_the_packages_names():
    usual = rouge("a b", "b a", preset="rouge_score")
    assert list(usual.filter(like="f1")) == ["rouge1_f1", "rouge2_f1", "rougeL_f1", "rougeLsum_f1"]
    assert rouge("a b", "b a", [1, 2, "L", "Lsum"], preset="rouge_score").equals(usual)
    assert usual.attrs["signature"].startswith("rouge-score")


def test_sentences_are_split_only_on_request():
    pair = "It broke. Farms flooded.", "<t> Farms flooded . </t> <t> It broke . </t>"
    with pytest.warns(UserWarning, match=r"counts sentence marks.*references\[0\]\[0\]"):
        assert rouge(*pair, preset="rouge_score").rougeLsum_precision[0] == 0.5
    assert rouge(*pair, preset="rouge_score", split_sentences=True).rougeLsum_f1[0] == 1


def test_letters_that_the_package_drops_are_pointed_out():
    with pytest.warns(UserWarning, match=r"drops most letters.*summaries\[1\]"):
        assert rouge(["a", "мост a"], ["a", "a"], preset="rouge_score").rouge1_f1.tolist() == [1, 1]


def test_only_a_texts_own_letters_decide_whether_most_are_dropped():
    summaries = ["a" * 70 + "я" * 70, "a" * 70 + "я" * 71, "я", "A" * 200, "“a” — “b”"]
    with pytest.warns(UserWarning, match=r"keeps: summaries\[1\]; summaries\[2\]$"):
        rouge(summaries, ["a"] * 5, preset="rouge_score")


def test_a_mark_is_pointed_out_beside_a_capital_that_the_package_folds():
    with pytest.warns(UserWarning, match=r"split_sentences: summaries\[1\]$"):
        rouge(["a [1] <b>", "İt shut [X_SEP] it went"], ["a", "a"], preset="rouge_score")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"preset": "rouge-score"}, "did you mean 'rouge_score'"),
        ({"preset": "rouge_score", "measures": "SU4"}, "rouge-score has no measure 'SU4'"),
        ({"preset": "rouge_score", "jackknife": True}, "rouge-score has no setting `jackknife`"),
    ],
)
def test_what_the_package_lacks_is_refused(options, message):
    with pytest.raises(TacbenchError, match=message):
        rouge("a", "a", **options)
