import random
import subprocess
import sys

import pytest

from tacbench.knowledge import acronyms, background
from tacbench.knowledge.wordnet import Relation, base_forms, is_entry, related, senses

CLASSES = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}
NLTK_METHODS = {
    Relation.HYPERNYM: ["hypernyms", "instance_hypernyms"],
    Relation.HOLONYM: ["member_holonyms", "part_holonyms", "substance_holonyms"],
    Relation.MERONYM: ["member_meronyms", "part_meronyms", "substance_meronyms"],
    Relation.ENTAILMENT: ["entailments"],
    Relation.CAUSE: ["causes"],
}
NLTK_LEMMA_METHODS = {
    Relation.ANTONYM: "antonyms",
    Relation.PERTAINYM: "pertainyms",
    Relation.DERIVED: "derivationally_related_forms",
}


def plain(lemmas):
    return {lemma.name().lower().replace("_", " ") for lemma in lemmas}


def test_lookups_agree_with_nltk():
    from tacbench.knowledge.wordnet.nltk_reader import Reader

    reader = Reader()
    for part, pos in CLASSES.items():
        words = random.Random(0).sample([w for w in reader.all_lemma_names(part) if w.isalpha()], 200)
        for word in [*words, "geese", "ran", "better", "churches"]:
            synsets, bases = reader.synsets(word, part), reader._morphy(word, part)
            assert base_forms(word, pos) == tuple(base.replace("_", " ") for base in bases)
            assert [s.category for s in senses(word, pos)] == [s.lexname() for s in synsets]
            for relation, methods in NLTK_METHODS.items():
                targets = [target for s in synsets for method in methods for target in getattr(s, method)()]
                assert set(related(word, pos, relation)) == plain(x for t in targets for x in t.lemmas())
            own = [x for s in synsets for x in s.lemmas() if x.name().lower() in bases]
            for relation, method in NLTK_LEMMA_METHODS.items():
                assert set(related(word, pos, relation)) == plain(
                    y for x in own for y in getattr(x, method)()
                )


@pytest.mark.parametrize(
    ("word", "pos", "relation", "other"),
    [  # from Jia et al. 2010, sections 1.3.2 and 1.3.3
        ("withdrawal", "NOUN", Relation.DERIVED, "withdraw"),
        ("diagnose", "VERB", Relation.DERIVED, "diagnosis"),
        ("congressional", "ADJ", Relation.PERTAINYM, "congress"),
        ("vacation", "NOUN", Relation.SYNONYM, "holiday"),
        ("Irish Republican Army", "PROPN", Relation.SYNONYM, "ira"),
        ("took place", "VERB", Relation.SYNONYM, "happen"),
    ],
)
def test_the_papers_examples(word, pos, relation, other):
    assert other in related(word, pos, relation)


def test_depth_and_sense_rank():
    assert "carnivore" not in related("dog", "NOUN", Relation.HYPERNYM)
    assert "carnivore" in related("dog", "NOUN", Relation.HYPERNYM, depth=2)
    assert "frump" in related("dog", "NOUN", Relation.SYNONYM, senses=2)
    assert "frump" not in related("dog", "NOUN", Relation.SYNONYM, senses=1)


def test_entries():
    assert is_entry("Prime Ministers", "NOUN")
    assert not is_entry("prime table")
    assert not is_entry("in", "ADP")
    assert not is_entry("")


def test_a_warm_process_does_not_import_nltk():
    assert is_entry("dog")
    code = "import sys, tacbench.knowledge.wordnet as w; print(w.is_entry('dog'), 'nltk' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]


@pytest.mark.parametrize(
    ("short", "long", "expected"),
    [
        ("US", "United States", True),
        ("U.S.", "the United States of America", True),
        ("UK", "Britain", True),
        ("FEMA", "the Federal Emergency Management Agency", True),
        ("DoD", "Department of Defense", True),
        ("ETUC", "European Trade Union Confederation", True),
        ("us", "United States", False),
        ("UN", "United States", False),
        ("A", "Army", False),
    ],
)
def test_acronyms(short, long, expected):
    assert acronyms.abbreviates(short, long) == expected


def test_background_facts():
    basel = background.implied("Basel")  # Iftene and Moruz 2009, pair 364
    assert (basel["switzerland"], basel["european"], basel["city"]) == ("place", "place", "is-a")
    assert background.implied("Canadian")["canada"] == background.implied("Canada")["canadian"] == "demonym"
    assert background.implied("Einstein")["physicist"] == "is-a"
    assert "basel" not in background.implied("Switzerland")
    assert "texas" not in {*background.implied("Paris"), *background.implied("Canadian")}
    assert not background.implied("table")


def test_jobs_languages_and_nationalities():
    assert all(map(background.is_job, ["President", "lawyers", "spokesman", "doctor", "prime minister"]))
    assert not any(map(background.is_job, ["victim", "table", "Einstein"]))
    assert [background.is_language(w) for w in ("Hindi", "French", "Canadian")] == [True, True, False]
    assert [background.is_nationality(w) for w in ("Hindi", "French", "Swedes")] == [False, True, True]
