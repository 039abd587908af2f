from pathlib import Path

import pytest

from data_readers.nist.pyramids import PyramidReader
from tacbench.model import ContentUnit
from tests.data_readers.nist_releases import FACTS, annotation, pyramid
from tests.data_readers.writing import refused

STEM = "D0901-A.M.100.A"
UNITS = tuple(ContentUnit(fact, frozenset(models)) for fact, models in FACTS.items())


def units(text):
    return PyramidReader().pyramid(text, Path("a.pyr")).units


def matches(text):
    return PyramidReader().annotation(text, Path("a.pan"))[1]


@pytest.mark.parametrize("pattern", [True, False])
def test_a_unit_weighs_its_distinct_models(pattern):
    assert units(pyramid(STEM, FACTS, pattern)) == UNITS
    assert [unit.weight for unit in UNITS] == [4, 2, 1]


def test_other_banners_are_found_by_the_files_own_pattern():
    found = units(pyramid("D-OWN", FACTS))
    assert [unit.models for unit in found] == [set("1234"), set("12"), set("3")]


def test_words_overrule_an_offset_that_drifted_into_the_model_before():
    text = pyramid(STEM, {"Aid came": "C", "The dam broke": "B"}).replace("#4", "#4" + " " * 40)
    assert [unit.models for unit in units(text)] == [{"C"}, {"B"}]


def test_labels_lose_their_weights_and_double_escapes():
    text = pyramid(STEM, FACTS).replace('uid="3" label="Aid came"', 'uid="3" label="&amp;quot;Aid\x01 (2.1)"')
    assert units(text)[2].text == '"Aid'


def test_only_units_with_contributors_match_and_repeats_count_once():
    found = matches(annotation(STEM, FACTS, ["Aid came", "Aid came", "The dam broke"], unmatched=2))
    assert (found.pyramid, found.found, found.unmatched) == (UNITS, {0, 2}, 2)


@pytest.mark.parametrize("uid", ["1", "77"])
def test_the_label_overrules_a_wrong_uid(uid):
    text = annotation(STEM, FACTS, ["Aid came"]).replace('<peerscu uid="3"', f'<peerscu uid="{uid}"')
    assert matches(text).found == {2}


def test_a_unit_that_the_pyramid_lacks_is_refused():
    text = annotation(STEM, FACTS, ["Aid came"]).replace(
        'uid="3" label="(1) Aid came"', 'uid="9" label="New"'
    )
    with refused(r"a\.pan, line \d+: content unit 9 is not in the pyramid"):
        matches(text)


def test_a_contributor_in_several_parts_belongs_to_the_model_where_it_starts():
    text = pyramid(STEM, {"Aid came": "C"})
    assert units(
        text.replace("/></contributor>", '/><part label="#4" start="0" end="2"/></contributor>')
    ) == (ContentUnit("Aid came", frozenset("C")),)
