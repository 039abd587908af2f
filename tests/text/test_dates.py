import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.text.annotation import annotate
from tacbench.text.quantities.dates import anchored
from tacbench.text.quantities.patterns import find_quantities, parse_quantities

FRIDAY = datetime.date(2005, 1, 7)


def quantity(text):
    return parse_quantities(text)[0][2]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("today", "January 7, 2005"),
        ("Friday", "January 7, 2005"),
        ("Thursday morning", "January 6, 2005"),
        ("Saturday", "January 1, 2005"),
        ("tomorrow", "January 8, 2005"),
        ("last month", "December 2004"),
        ("last year", "2004"),
        ("on Dec. 26", "December 26, 2004"),
        ("on Jan. 30", "January 30, 2005"),
        ("in April", "April 2005"),
        ("in May", "May 2004"),
    ],
)
def test_a_relative_date_is_fixed_by_the_day_of_writing(text, meant):
    assert anchored(quantity(text), FRIDAY).entails(quantity(meant))


@pytest.mark.parametrize("text", ["in May 1999", "the 1960s", "last week", "30 days"])
def test_other_quantities_stay(text):
    assert anchored(quantity(text), FRIDAY) is None


@given(st.lists(st.dates(datetime.date(1999, 11, 1), datetime.date(2000, 2, 28)), min_size=2, max_size=2))
def test_before_and_after_follow_the_calendar(days):
    day, bound = (parse_quantities(f"{each:%B} {each.day}, {each.year}")[0][2] for each in days)
    assert day.entails(bound._replace(side="before")) == (days[0] < days[1])
    assert day.entails(bound._replace(side="after")) == (days[0] > days[1])
    assert day._replace(side="after").entails(bound._replace(side="after")) == (days[0] >= days[1])
    assert not day._replace(side="after").entails(bound._replace(side="before"))


@pytest.mark.parametrize(
    ("phrase", "side"),
    [
        ("prior to the 1960s", "before"),
        ("no later than March 3", "until"),
        ("after 5 p.m.", "after"),
        ("after the 2004 election", ""),
        ("after Monday's vote", ""),
        ("after three years", ""),
    ],
)
def test_a_preposition_gives_a_side_only_to_its_own_date(phrase, side):
    ((_, _, quantity),) = find_quantities(annotate([f"They left {phrase}."])[0])
    assert quantity.side == side
