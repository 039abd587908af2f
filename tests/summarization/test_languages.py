"""Summarizing outside English."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.model import Limit
from tacbench.summarization.common.sentences import sentences_of
from tacbench.support import languages
from tacbench.systems import Coverage, FirstSentences, IctGrasper, Lead, LexRank, PkutmSumm, QueryMatch
from tests.summarization.topics import lines, topic

LANGUAGES = sorted(
    tomllib.loads(Path(languages.__file__).with_suffix(".toml").read_text()).keys() - {"english"}
)
SYSTEMS = (
    Lead(),
    FirstSentences(),
    QueryMatch(),
    LexRank(),
    PkutmSumm(entity_prior=False),
    IctGrasper(),
    Coverage(),
)
# Words that a stemmer wears down to nothing, marks without a letter, odd spaces and several scripts
AWKWARD = (
    "Έφυγε όταν άρχισε η βροχή; Ίσως ίδια ούσα αγε έως. Das kostet ca.\u00a05\u202f€. İ ẞ ﬁ _ __.",
    "ـــ ً ال. कल नदी उफनी। ा े ने को। 河水涨了。iPhone坏了！ \u200b\u2028\u0301 เขื่อนแตก ''s 😀 ½ ².",
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_is_summarized(language):
    earlier = topic(AWKWARD[0][:20], language=language)
    told = topic(*AWKWARD, language=language, query="όταν ـ", previous=earlier, limit=Limit(20))
    assert all(lines(system, told) for system in SYSTEMS)


@given(
    st.text(st.sampled_from("".join(AWKWARD) + '\n\x1c\x85"«»') | st.characters()), st.sampled_from(LANGUAGES)
)
def test_splitting_loses_no_letter(text, language):
    found = "".join(sentence.text for sentence in sentences_of(topic(text, language=language)))
    assert [*filter(str.isalnum, found)] == [*filter(str.isalnum, text)]


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("german", ["Die Brücke ist ca. 90 Jahre alt.", "Prof. Lang prüft sie am 2. Mai bzw. im Juni."]),
        ("french", ["M. Morel a visité la ville.", "Il est parti lundi."]),
        ("czech", ["Most stál např. už 3. května.", "Pak spadl."]),
        ("greek", ["Ποιος ήρθε;", "Κανείς δεν ξέρει."]),
        ("arabic", ["هل انهار السد؟", "نعم انهار أمس."]),
        ("urdu", ["بند ٹوٹ گیا۔", "گاؤں ڈوب گئے۔"]),
        ("chinese", ["河水涨了。", "iPhone坏了。"]),
    ],
)
def test_sentences_end_where_the_language_ends_them(language, sentences):
    told = topic(" ".join(sentences), language=language)
    assert lines(Lead(), replace(told, limit=Limit(0))) == sentences
