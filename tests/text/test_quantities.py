import datetime
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.text.quantities.patterns import parse_quantities

SMALL = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
TENS = ["-", "-", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
amounts = st.integers(1, 10**11)
days = st.dates(datetime.date(1900, 1, 1), datetime.date(2099, 12, 31))


def spelled(number):
    for size, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f" {spelled(number % size)}" if number % size else ""
            return f"{spelled(number // size)} {word}{rest}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10] + (f"-{SMALL[number % 10]}" if number % 10 else "")


def only(text):
    ((_, _, quantity),) = parse_quantities(text)
    return quantity


# Jia et al. (TAC 2010), section 1.2.5
@pytest.mark.parametrize(
    ("text", "kind", "low", "high"),
    [
        ("in 2009", "date", 2009, 2009),
        ("in the 1960s", "date", 1960, 1969),
        ("in the late 1960s", "date", 1965, 1969),
        ("late 1980s", "date", 1985, 1989),
        ("late-1980s", "date", 1985, 1989),
        ("Sept. 11, 2001", "date", 2001, 2001),
        ("78-year-old", "age", 78, 78),
        ("78", "count", 78, 78),
        ("from 1965 to 1968", "period", 1965, 1968),
        ("past 22 years", "duration", 22 * 365.25, 22 * 365.25),
        ("since 1950", "date", 1950, 1950),
        ("four years ago", "duration", 1461, 1461),
        ("5:30 p.m.", "time", 1050, 1050),
        ("two-hour", "duration", 1 / 12, 1 / 12),
        ("More than 105 million Vioxx prescriptions", "count", 105e6, math.inf),
        ("less than 25 milligrams", "measure", -math.inf, 0.025),
        ("25mg", "measure", 0.025, 0.025),
        ("about 30 yards", "measure", 27.432, 27.432),
        ("1/2-foot-tall", "measure", 0.1524, 0.1524),
        ("50,000-acre", "measure", 20234.282112, 20234.282112),
        ("40 miles", "measure", 64373.76, 64373.76),
        ("$208,000", "money", 208_000, 208_000),
        ("$2.5 billion", "money", 2.5e9, 2.5e9),
        ("2.5 billion dollars", "money", 2.5e9, 2.5e9),
        ("552.6-million-dollar", "money", 552.6e6, 552.6e6),
        ("48 euro cents", "money", 0.48, 0.48),
        ("euro438.4", "money", 438.4, 438.4),
        ("18 percent", "percent", 18, 18),
        ("20/20", "count", 1, 1),
        ("first", "ordinal", 1, 1),
        ("second", "ordinal", 2, 2),
        ("third-quarter", "ordinal", 3, 3),
        ("17th", "ordinal", 17, 17),
    ],
)
def test_the_papers_expressions(text, kind, low, high):
    assert only(text)[:3] == (kind, pytest.approx(low), pytest.approx(high))


@pytest.mark.parametrize(
    ("text", "details"),
    [
        *(
            (text, {"september", "day 11"})
            for text in ("Sept 11", "Sept. 11", "September 11", "11 September")
        ),
        ("Thursday", {"thursday"}),
        ("Sunday afternoon", {"sunday", "afternoon"}),
        ("last month", {"last month"}),
        ("tonight", {"tonight"}),
    ],
)
def test_dates_without_a_year(text, details):
    assert (only(text).kind, only(text).details) == ("date", details)


@pytest.mark.parametrize(
    ("text", "hypothesis", "entails"),
    [
        ("30 years", "three decades", True),
        ("12 months", "1 year", True),
        ("35", "at least 30", True),
        ("30", "more than 30", False),
        ("at least 30", "35", False),
        ("30 minutes", "at least 30", False),
        ("$5 million", "5 million euros", False),
        ("160 km", "about 100 miles", True),
        ("600-700 million", "over 500 million", True),
        ("between 5 and 10 million", "at least 5 million", True),
        ("more than 6,400", "thousands", True),
        ("$3 million", "millions of dollars", True),
        ("1967", "the 1960s", True),
        ("the 1960s", "1967", False),
        ("May 5, 2004", "May 2004", True),
        ("May 2004", "May 5, 2004", False),
        ("a 16 - year - old", "16 years old", True),
        ("seventh", "7", True),
    ],
)
def test_entailment(text, hypothesis, entails):
    assert only(text).entails(only(hypothesis)) == entails


@pytest.mark.parametrize("text", ["They may march.", "May I go?", "the B52s and MP3", "Jan said so", ""])
def test_lookalikes_are_no_quantities(text):
    assert parse_quantities(text) == []


@given(amounts)
def test_every_spelling_of_an_amount_has_its_value(number):
    for text in (f"${number}", f"${number:,}", f"{number:,} dollars", f"{spelled(number)} dollars"):
        assert only(text)[:4] == ("money", number, number, "dollar"), text


@given(amounts, amounts)
def test_quantifiers_agree_with_arithmetic(have, bound):
    truths = {
        "more than": have > bound,
        "at least": have >= bound,
        "under": have < bound,
        "up to": have <= bound,
    }
    for quantifier, truth in truths.items():
        found, wanted = only(f"{have} km"), only(f"{quantifier} {bound} km")
        assert (found.entails(wanted), found.excludes(wanted)) == (truth, not truth)


@given(days)
def test_every_spelling_of_a_day_is_one_date(day):
    texts = day.isoformat(), f"{day:%B} {day.day}, {day.year}", f"{day.day} {day:%b} {day.year}"
    assert {only(text) for text in texts} == {only(texts[0])}
    assert only(texts[0]).entails(only(str(day.year)))


PIECES = "0 1 12 1999 2004 1/2 0/5 3.5 , . - – / : $ %"
PIECES += " and to of between over half a million dozen May pm km s th İ"


@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]) | st.text(max_size=3), max_size=30).map(
        "".join
    )
)
def test_any_text_gives_ordered_spans_that_entail_themselves(text):
    end = 0
    for start, stop, quantity in parse_quantities(text):
        assert end <= start < stop <= len(text)
        assert quantity.low <= quantity.high
        assert quantity.entails(quantity) and not quantity.excludes(quantity)
        end = stop
