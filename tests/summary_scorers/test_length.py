import math

import pytest

from tacbench.model import Document, Limit, Split, Summary, Topic
from tacbench.scorers import LengthScorer

SOURCE = (Document("d", ("The river flooded the old town on Monday night.", "Nobody was hurt.")),)


def measured(texts, documents=SOURCE, **settings):
    scorer, ids = LengthScorer(**settings), [str(n) for n in range(len(texts))]
    split = Split(tuple(Topic(id, documents, limit=Limit(4)) for id in ids), None)
    counts = scorer.count(split, dict(zip(ids, map(Summary.of_text, texts), strict=True)))
    return scorer.measures({name: column.sum() for name, column in counts.items()})


def test_a_worked_example():
    assert measured(["The river flooded Leek. Nobody was."]) == pytest.approx(
        {
            "words": 6,
            "sentences": 2,
            "compression": 12 / 6,
            "novel_1grams": 1 / 6,
            "novel_2grams": 1 / 4,
            "novel_3grams": 1 / 2,
        }
    )


def test_an_empty_summary_counts_only_toward_the_length():
    found = measured(["Leek drowned.", ""])
    assert (found["words"], found["compression"], found["novel_1grams"]) == (1, 6, 1)


def test_without_a_source_there_is_only_the_length():
    found = measured(["One two three four five."], ())
    assert found["words"] == 5 and math.isnan(found["compression"])
    assert measured(["One two three four five."], truncate=True)["words"] == 4
