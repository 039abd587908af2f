"""Most names are from Jia et al. (TAC 2010), sections 1.2.3, 1.2.4 and 1.3.3."""

import pytest

from tacbench.text.annotation import annotate
from tacbench.text.entities import Name, find_entities, same_name


def names(text):
    return [entity.name for entity in find_entities(*annotate([text]))]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Dr. David Johnson", ("doctor", "david", "johnson")),
        ("Sen. Arlen Specter", ("senator", "arlen", "specter")),
        ("President George W. Bush", ("president", "george", "bush")),
        ("Prime Minister Tony Blair", ("prime minister", "tony", "blair")),
    ],
)
def test_a_person_is_one_name_with_its_parts(text, parts):
    (name,) = names(f"They met {text} there.")
    assert (name.kind, name.title, name.first, name.last) == ("person", *parts)


def test_an_organisation_is_one_name_and_knows_its_abbreviation():
    assert [name.text for name in names("They blamed the Irish Republican Army.")] == [
        "Irish Republican Army"
    ]
    long, short = names("They asked the Federal Emergency Management Agency (FEMA) for help.")
    assert (long.alias, short.alias) == ("FEMA", "Federal Emergency Management Agency")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (Name("David Johnson", "person", "doctor"), Name("Johnson", "person", "mister"), True),
        (Name("David Johnson", "person"), Name("David", "person"), True),
        (Name("George W. Bush", "person"), Name("George Bush", "person"), True),
        (Name("Hugo Chávez", "person"), Name("Chavez", "person"), True),
        (Name("Irish Republican Army", "organisation"), Name("IRA", "organisation"), True),
        (Name("Acme Corp.", "organisation"), Name("Acme", "organisation"), True),
        (Name("New York Rangers", "organisation"), Name("NY Rangers", "organisation"), True),
        (Name("Airbus", "organisation"), Name("Airbus 380", "other"), False),
        (Name("Laura Bush", "person"), Name("George Bush", "person"), False),
        (Name("Smith", "person", "mister"), Name("Smith", "person", "mrs"), False),
        (Name("New York", "location"), Name("New York Times", "organisation"), False),
    ],
)
def test_forms_of_one_name(one, other, same):
    assert same_name(one, other) == same_name(other, one) == same


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'Heathcliff Andrew "Heath" Ledger (Perth, April 4, 1979) was an actor.',
            ['Heathcliff Andrew "Heath" Ledger', "Perth"],
        ),
        ("The Boeing 787 Dreamliner is a jet.", ["Boeing 787 Dreamliner"]),
        ("They gave Microsoft 20 percent.", ["Microsoft"]),
        ("They beat Arsenal 3 times.", ["Arsenal"]),
    ],
)
def test_where_a_name_ends(text, expected):
    assert [name.text for name in names(text)] == expected


def test_a_slash_parts_two_names():
    (parse,) = annotate(["Singer/Bieber arrived at the entrance."])
    assert [entity.name.text for entity in find_entities(parse)] == ["Singer", "Bieber"]
