import datetime

import pytest

from tacbench.text.quantities.dates import anchored
from tacbench.text.quantities.patterns import parse_quantities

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
