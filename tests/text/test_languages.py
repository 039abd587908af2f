"""The names of languages, and scripts without spaces."""

from pathlib import Path

import pytest
import Stemmer
from hypothesis import given
from hypothesis import strategies as st

from data_readers import rte_pairs as pair_corpora
from tacbench.errors import TacbenchError
from tacbench.model import Limit
from tacbench.scoring.rouge.limits import first_words, truncate
from tacbench.scoring.rouge.scorer import RougeScorer
from tacbench.support.languages import language_named
from tacbench.support.unspaced import leading_words, word_count
from tacbench.text.annotation import annotate
from tacbench.text.words import words

CHINESE = "大坝周一决堤了。十个农场被淹。警方逮捕了工程师。"


@pytest.mark.parametrize("spelling", ["en", "en-US", "en_GB.UTF-8", "English", "ENG"])
def test_english_has_many_spellings(spelling):
    assert language_named(spelling) == "english"


def test_a_misspelt_language_is_refused():
    with pytest.raises(TacbenchError, match="did you mean 'english'"):
        language_named("englsh")


def test_each_language_with_a_stemmer_goes_by_the_stemmers_name():
    names = [name for name in Stemmer.algorithms() if "porter" not in name]
    assert list(map(language_named, names)) == names


@pytest.mark.parametrize("text", [CHINESE, "「ダムが壊れた。」 NHK said", "iPhone手机，2010年", "เขื่อนแตก"])
def test_the_limit_and_the_summarizers_count_the_words_that_rouge_does(text):
    tokens = RougeScorer().tokens(text, "other")
    assert (words(text), word_count(text)) == (tokens, len(tokens))


@given(st.text("大坝ダa1。“ ", max_size=20), st.integers(0, 20))
def test_a_cut_keeps_as_many_words_as_it_may(text, count):
    assert word_count(leading_words(text, count)) == min(count, word_count(text))


def test_the_scorer_cuts_by_characters_and_the_script_by_spaces():
    assert truncate("大坝。\n十个农场被淹。", Limit(5)) == "大坝。\n十个农"
    assert first_words(CHINESE.encode(), 5) == CHINESE.encode()


def test_a_stop_keeps_its_closing_quote_and_a_decimal_point_is_none():
    (text,) = annotate(["“走！”“好。”深３．５米"], "chinese")
    assert [text.quote(s.start, s.end) for s in text.sentences] == ["“走！”", "“好。”", "深３．５米"]


@pytest.mark.parametrize(
    ("limit", "text"), [("--sentences=1", "大坝周一决堤了。"), ("--words=5", "大坝周一决")]
)
def test_chinese_is_summarized_within_the_limit(tacbench, limit, text):
    Path("zh.txt").write_text(CHINESE * 3, encoding="utf-8")
    assert tacbench("summarize", "zh.txt", "system=lead", "--language=zh", limit).strip() == text


@pytest.mark.parametrize(("text", "warnings"), [(CHINESE, 1), ("The café in 北京 closed.", 0)])
def test_pairs_in_another_script_get_a_warning(tmp_path, caplog, text, warnings):
    (path := tmp_path / "p.csv").write_text(f"text,hypothesis\n{text},{text}\n", encoding="utf-8")
    pair_corpora.read(str(path), None, None, None, None, None, None, {})
    assert caplog.text.count("are not Latin") == warnings
