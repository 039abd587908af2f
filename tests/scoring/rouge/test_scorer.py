import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score import rouge_scorer

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Gold, Limit, Split, Summary, Topic
from tacbench.scoring.rouge.limits import exceeds, truncate
from tacbench.scoring.rouge.scorer import RougeScorer
from tacbench.scoring.significance import overall

YEARS = ["duc2004", "duc2005", "duc2006", "duc2007", "duc2007_update", "mse2006", "multiling2011"]
PRESETS = [*YEARS, *(f"tac{year}" for year in range(2008, 2012)), "rouge", "squality", "rouge_score"]


def split_of(references, **fields):
    by_author = {id: dict(zip("ABCD", texts, strict=False)) for id, texts in references.items()}
    return Split(tuple(Topic(id, (), **fields) for id in references), Gold(references=by_author))


def means(scorer, split, **summaries):
    counts = scorer.count(split, {id: Summary.of_text(text) for id, text in summaries.items()})
    return overall(counts, scorer.measures)


def test_measures_are_plain_means_and_a_missing_summary_scores_0():
    split = split_of({"x": ["a b"], "y": ["a b c d"], "z": ["a"]})
    assert means(RougeScorer(), split, x="a b", y="a")["rouge_1_recall"] == pytest.approx(1.25 / 3)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_gives_a_copy_full_marks(name):
    scorer = load("scorer", name, {})
    scores = means(scorer, split_of({"x": ["The cats sat down."] * 2}), x="The cats sat down.")
    assert [scores[measure] for measure in scorer.headline] == [1, 1, 1]


def test_summaries_are_cut_to_the_limit_but_references_are_not():
    split = split_of({"x": ["a b c d"]}, limit=Limit(2))
    assert means(RougeScorer(), split, x="a b c d")["rouge_1_recall"] == 0.5
    assert means(RougeScorer(truncate=False), split, x="a b c d")["rouge_1_recall"] == 1


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (Limit(3), "a-b é\nd"),
        (Limit(6, "bytes"), " a-b "),
        (Limit(1, "sentences"), "a-b é"),
        (Limit(9), "a-b é\nd e"),
    ],
)
def test_truncate(limit, expected):
    assert truncate(" a-b é\n\n d\u00a0e", limit) == expected


TWENTY = [f"w{number}" for number in range(20)]


@pytest.mark.parametrize("joint", [*"-\u200b_/'.,\u2011\u2014\0\u00b7", "\u00ad-"])
@pytest.mark.parametrize("together", [2, 4, 20])
def test_joining_words_gains_nothing_but_under_nists_presets(joint, together):
    split = split_of({"x": [" ".join(TWENTY)]}, limit=Limit(5))
    joined = " ".join(joint.join(TWENTY[at : at + together]) for at in range(0, 20, together))
    assert means(RougeScorer(), split, x=joined) == means(RougeScorer(), split, x=" ".join(TWENTY))
    assert RougeScorer().remarks(split, {"x": Summary.of_text(joined)}) == [
        "1 of 1 summaries was cut at 5 words"
    ]
    nist = load("scorer", "tac2008", {})
    assert means(nist, split, x=joined)["rouge_1_recall"] == min(1, 5 * together / 20)
    assert bool(nist.remarks(split, {"x": Summary.of_text(joined)})) == (together == 2)


def test_the_hyphens_and_apostrophes_of_prose_are_free():
    text = "Ann's state-of-the-art dam broke\nyesterday"
    assert not exceeds(text, Limit(5))
    assert truncate(f"{text} evening", Limit(5)) == text


@given(st.text("ab1é中-\u200b\u00ad\u0301  \n", max_size=60), st.integers(1, 12))
def test_a_cut_summary_fits_and_one_that_fits_loses_no_token(text, size):
    cut, tokens = truncate(text, Limit(size)), RougeScorer(stem=False).tokens
    assert not exceeds(cut, Limit(size))
    assert len(tokens(cut)) <= size + 4 + size // 10
    assert tokens(cut) == tokens(text)[: len(tokens(cut)) if exceeds(text, Limit(size)) else None]


@pytest.mark.parametrize("name", PRESETS)
def test_only_the_presets_of_other_tools_keep_everything(name):
    scorer, is_ours = load("scorer", name, {}), name in ("rouge", "squality")
    assert scorer.keeps_everything is not is_ours
    assert ("|cleaned:yes|" if is_ours else "|cleaned:no|") in scorer.signature


def test_a_limit_of_0_is_none():
    assert truncate("a b", Limit(0)) == "a b"


def test_humans_face_the_other_references_in_the_topics_that_have_any():
    scorer = RougeScorer(jackknife=True)
    counts = scorer.count_humans(split_of({"x": ["a b", "a c", "a b c d"], "alone": ["a"]}))
    assert overall(counts, scorer.measures)["rouge_1_recall"] == pytest.approx((3 / 6 + 3 / 6 + 1) / 3)
    assert scorer.count_humans(split_of({"alone": ["a"]})) is None


def test_official_presets_use_byte_tokens_for_english_only():
    scorer = load("scorer", "multiling2011", {})
    assert means(scorer, split_of({"x": ["café"]}), x="cafè")["rouge_1_recall"] == 1
    assert means(scorer, split_of({"x": ["café"]}, language="french"), x="cafè")["rouge_1_recall"] == 0
    assert means(scorer, split_of({"x": ["एक देश"]}, language="hindi"), x="देश")["rouge_1_recall"] == 0.5
    with pytest.raises(TacbenchError, match=r"topic 'x', reference A: .*scorer.tokens=unicode"):
        means(scorer, split_of({"x": ["एक देश"]}), x="a")


def test_an_unknown_topic_or_one_with_no_references_is_an_error():
    with pytest.raises(TacbenchError, match="unknown topic 'y'"):
        means(RougeScorer(), split_of({"x": ["a"]}), y="a")
    with pytest.raises(TacbenchError, match="topic 'x' has no reference"):
        means(RougeScorer(), split_of({"x": []}), x="a")


def test_every_setting_shows_in_the_signature():
    changes = [{}, {"measures": ["1"]}, {"stem": False}, {"exceptions": False}, {"drop_stop_words": True}]
    changes += [{"drop_stop_words": True, "stop_words": [word]} for word in "ab"]
    changes += [
        {"tokens": "bytes"},
        {"max_words": 5},
        {"max_bytes": 5},
        {"reference": "best"},
        {"alpha": 0.2},
    ]
    changes += [{"jackknife": True}, {"truncate": False}, {"split_sentences": False}]
    assert len({load("scorer", "rouge", change).signature for change in changes}) == len(changes)


def test_the_headline_follows_the_measures():
    assert load("scorer", "rouge", {"measures": [3, "L"]}).headline == ["rouge_3_recall", "rouge_l_recall"]
    with pytest.raises(TacbenchError, match="did you mean 'rouge_2_f1'"):
        load("scorer", "rouge", {"headline": ["rouge_2_f"]})


def test_rouge_score_preset_gives_that_packages_figures():
    summary, references = (
        "The agreement was used.\nDays passed.",
        ["Days pass.\nAn agreement is used.", "Other."],
    )
    theirs = rouge_scorer.RougeScorer(["rougeLsum"], use_stemmer=True).score_multi(references, summary)
    scorer = load("scorer", "rouge_score", {})
    ours = means(scorer, split_of({"x": references}), x=summary)
    assert (ours["rougeLsum_precision"], ours["rougeLsum_recall"], ours["rougeLsum_f1"]) == theirs[
        "rougeLsum"
    ]
    with pytest.raises(TacbenchError, match="use scorer=rouge"):
        means(scorer, split_of({"x": ["एक देश"]}), x="देश")


def test_building_a_scorer_loads_no_numba():
    program = "import sys, tacbench.scoring.rouge.scorer as s; s.RougeScorer().signature; "
    program += "print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_measures_that_do_not_cover_the_headline_are_all_shown():
    assert load("scorer", "rouge", {"measures": [1, "W"]}).headline == ["rouge_1_recall", "rouge_w_recall"]
