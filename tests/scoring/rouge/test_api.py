import subprocess
import sys
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from tacbench import rouge
from tacbench.errors import TacbenchError
from tacbench.scoring.rouge.engine import batches, evaluate
from tacbench.scoring.rouge.engine.scores import round5

EVERY_KIND = ["1", "2", "3", "L", "W", "S4", "SU*"]
lines = st.lists(st.sampled_from(["a", "b", "c", "dd", "Running", "runs", "x9"]), min_size=1, max_size=150)
texts = st.lists(lines.map(" ".join), min_size=1, max_size=3).map("\n".join)


def scores(summary, references, measure="1", **options):
    return tuple(rouge(summary, references, measure, **options).iloc[0])


@pytest.mark.parametrize(
    ("summary", "references", "measure", "options", "expected"),
    [
        ("a a a b", "a b", "1", {}, (1, 0.5, 0.66667)),
        ("nec <unk> computer sales", "nec computer sales", "1", {}, (1, 0.75, 0.85714)),
        ("a b c d", ["a", "a b c d e"], "1", {}, (0.83333, 0.625, 0.71428)),
        ("a b c d", ["a", "a b c d e"], "1", {"reference": "best"}, (1, 0.25, 0.4)),
        ("a b c d", ["a", "a b c d e"], "1", {"jackknife": True}, (0.9, 0.625, 0.644445)),
        ("a", "a b c d e f", "1", {}, (0.16667, 1, 0.28572)),
        ("a", "a b", "1", {"alpha": 1}, (0.5, 1, 1)),
        ("a b.\nc d.", "c d.\na b.", "L", {}, (1, 1, 1)),
        ("a b c d", "c d a b", "L", {}, (0.5, 0.5, 0.5)),
        ("b a\na", "a b", "L", {}, (0.5, 0.33333, 0.4)),
        ("a b c d", "a b c d", "W", {}, (0.75786, 1, 0.86225)),
        ("aa b\ncc d\nee f", "aa b\ncc d\nee f", "L", {"max_bytes": 5}, (0.33333, 0.66667, 0.44444)),
        ("zzzz\na y y", "y y a", "L", {"max_bytes": 5}, (0, 0, 0)),
        ("a b x", "a b y", "1", {"max_words": 2}, (1, 1, 1)),
        ("a", "a", "SU4", {}, (0, 0, 0)),
        ("", "a", "L", {}, (0, 0, 0)),
        (".", "a", "W", {}, (0, 0, 0)),
        ("children went", "child go", "1", {}, (1, 1, 1)),
        ("children went", "child go", "1", {"exceptions": False}, (0, 0, 0)),
        ("cat of the dog", "cat dog", "2", {"drop_stop_words": True}, (1, 1, 1)),
        ("le chat", "the chat", "1", {"drop_stop_words": True, "stop_words": {"Le"}}, (0.5, 1, 0.66667)),
        ("北京欢迎你", "北京", "2", {}, (1, 0.25, 0.4)),
    ],
)
def test_worked_examples(summary, references, measure, options, expected):
    assert scores(summary, references, measure, **options) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    "text", ["भारत एक विशाल देश है", "ذهب الولد إلى المدرسة", "Ο κόσμος", "東京へ行く", "ภาษาไทย"]
)
def test_any_script_matches_itself_but_byte_tokens_refuse_it(text):
    assert (rouge(text, text) == 1).all(axis=None)
    with pytest.raises(TacbenchError, match=r"references\[1\]\[0\]: most of its letters.*unicode"):
        rouge(["a", "b"], ["a", text], tokens="bytes")


@given(texts, texts)
def test_one_reference_agrees_with_rouge_score(summary, reference):
    theirs = RougeScorer(["rouge1", "rouge2", "rouge5", "rougeL"]).score(reference, summary)
    ours = rouge(summary.replace("\n", " "), reference.replace("\n", " "), [1, 2, 5, "L"], stem=False)
    expected = [value for each in theirs.values() for value in (each.recall, each.precision, each.fmeasure)]
    assert ours.iloc[0].tolist() == pytest.approx(expected, abs=2e-5)


@given(st.lists(st.tuples(texts, st.lists(texts, min_size=1, max_size=3)), min_size=1, max_size=4))
def test_a_row_depends_on_nothing_but_its_own_texts(rows):
    alone = pd.concat([rouge(*row, EVERY_KIND) for row in rows], ignore_index=True)
    assert rouge(*zip(*rows, strict=True), EVERY_KIND).equals(alone)


@pytest.mark.filterwarnings("ignore:a reference with no tokens")
@given(st.text(st.characters()), st.text(st.characters()), st.sampled_from([None, 1, 7]))
def test_any_text_gives_scores_from_0_to_1(summary, reference, max_bytes):
    table = rouge(summary, reference, EVERY_KIND, max_bytes=max_bytes).to_numpy()
    assert ((table >= 0) & (table <= 1)).all()


def test_batches_and_threads_change_nothing(monkeypatch):
    random = Random(0)
    summaries, *references = (
        [" ".join(random.choices("abcdefg", k=30)) for _ in range(200)] for _ in range(3)
    )
    references = list(zip(*references, strict=True))
    whole = rouge(summaries, references, EVERY_KIND, jobs=1)
    monkeypatch.setattr(batches, "LARGEST_BATCH", 1000)
    assert rouge(summaries, references, EVERY_KIND, jobs=3).equals(whole)
    with pytest.warns(evaluate.DoubtfulTextWarning, match=r"references\[200\]\[1\]$"):
        rouge([*summaries, "a"], [*references, ["a", "?"]], jobs=3)


def test_two_lines_of_20_000_words():
    words = [f"w{number}" for number in range(20_000)]
    edited = ["other" if number % 4 == 0 else word for number, word in enumerate(words)]
    table = rouge(" ".join(edited), " ".join(words), ["2", "L", "W-1", "S*"])
    assert table.filter(like="recall").iloc[0].tolist() == [0.50003, 0.75, 0.75, 0.56249]


def test_longer_pairs_are_refused_unless_only_ngrams_are_asked_for():
    long = "a " * 50_001
    with pytest.raises(TacbenchError, match=r"summaries\[0\] and references\[0\]\[0\] are too long"):
        rouge(long, long)
    assert scores(long, long, "2") == (1, 1, 1)
    assert scores("a", long * 2, "L")[1] == scores("a a", long * 2, "SU4")[1] == 1
    with pytest.raises(TacbenchError, match="are too long"):
        rouge("a", long, "S*")
    with pytest.raises(TacbenchError, match=r"summaries\[1\]: is longer than ROUGE's limit of 10 MB"):
        rouge(["a", long * 110], ["a", "a"], "1")


def test_a_reference_with_no_tokens_scores_0_and_is_named():
    with pytest.warns(evaluate.DoubtfulTextWarning, match=r"references\[0\]\[1\]"):
        assert scores("a", ["a", "..."], "W") == (1, 0.56123, 0.71896)


def test_strings_are_never_scored_letter_by_letter():
    expected = rouge(["ab cd"], [["ab ef"]])
    for summaries, references in [
        ("ab cd", "ab ef"),
        (["ab cd"], ["ab ef"]),
        ("ab cd", [["ab ef"]]),
        (["ab cd"], "ab ef"),
    ]:
        assert rouge(summaries, references).equals(expected)
    assert list(rouge("a", "a", "SU4")) == ["rouge_su4_recall", "rouge_su4_precision", "rouge_su4_f1"]


def test_columns_of_a_data_frame_keep_their_index():
    frame = pd.DataFrame({"summary": ["a", "b"], "reference": ["a", "c"]}, index=["x", "y"])
    table = rouge(frame.summary, frame.reference, ["rouge1", "ROUGE-L"])
    assert table.rouge_l_f1.to_dict() == {"x": 1, "y": 0}
    assert "measures:1,L|tokens:unicode|stem:yes" in table.attrs["signature"]


@pytest.mark.parametrize(
    "written", ["<think>Be brief.</think>The harbour shut.", "The har@@ bour shut.<|im_end|>"]
)
def test_what_a_model_writes_around_a_summary_counts_only_where_texts_are_taken_as_given(written):
    table = rouge(written, "The harbour shut.", "1")
    assert table.rouge_1_f1[0] == 1 and "|cleaned:yes|" in table.attrs["signature"]
    for options in ({"split_sentences": False}, {"preset": "rouge_score", "split_sentences": True}):
        table = rouge(written, "The harbour shut.", "1", **options)
        assert table.iloc[0, 2] < 0.7 and "|cleaned:no|" in table.attrs["signature"]


def test_no_summaries_give_an_empty_table():
    assert rouge([], []).shape == (0, 9)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((["a", "b"], [["a"]]), {}, "2 summaries but references for 1"),
        ((["a"], [[]]), {}, r"references\[0\] is empty"),
        (([None], ["a"]), {}, r"summaries\[0\] must be a string"),
        ((["a"], [float("nan")]), {}, r"references\[0\] must be a text or a list, not float"),
        ((["a"], [[["a", "b"]]]), {}, "must be a string with a sentence a line, not list"),
        (({"id": "a"}, ["a"]), {}, "not dict"),
        (("a", "a", ["X"]), {}, "unknown ROUGE measure 'X'"),
        (("a", "a", ["W-0"]), {}, "unknown ROUGE measure"),
        (("a", "a", []), {}, "no ROUGE measure"),
        (("a", "a"), {"jacknife": True}, "did you mean 'jackknife'"),
        (("a", "a"), {"reference": "bets"}, "did you mean 'best'"),
        (("a", "a"), {"stem": "no"}, "true or false"),
        (("a", "a"), {"alpha": 2}, "from 0 to 1"),
        (("a", "a"), {"jobs": 0}, "1 or more"),
        (("a", "a"), {"max_words": 5, "max_bytes": 5}, "not both"),
        (("a", "a"), {"stop_words": ["a"]}, "drop_stop_words"),
    ],
)
def test_bad_arguments_are_named(arguments, options, message):
    with pytest.raises(TacbenchError, match=message):
        rouge(*arguments, **options)


def test_rounding_is_printfs():
    values = np.concatenate([np.arange(1, 200_000, 2) / 200_000, np.arange(641) / 640])
    assert round5(values).tolist() == [float(f"{value:.5f}") for value in values]


def test_a_new_process_runs_from_cached_code_without_the_compiler():
    rouge("a", "a", EVERY_KIND)
    program = f"""
import sys, tacbench
print(tacbench.rouge("cats run", "cat runs", {EVERY_KIND}).rouge_l_f1[0], "numba.np.linalg" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1.0 False\n"
