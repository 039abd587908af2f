"""What `score` writes for a task's readers tells nothing of any one label."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from lxml import html

import tacbench as tb

GENRES = {"news": 20, "story": 14, "talk": 11, "poem": 1}


def gold(size, **columns):
    labels = np.resize(["entailment", "no_entailment"], size)
    texts = [f"Text {number}." for number in range(size)]
    return pd.DataFrame(
        {"id": range(1, size + 1), "text": texts, "hypothesis": "So.", "label": labels, **columns}
    )


@pytest.fixture
def score(tacbench):
    pairs = gold(sum(GENRES.values()), genre=np.repeat([*GENRES], [*GENRES.values()]))
    pairs.to_csv("gold.csv", index=False)
    pairs[["id"]].assign(prediction="entailment").to_csv("yes.csv", index=False)
    return lambda *settings: tacbench("score", "yes.csv", "--gold", "gold.csv", "out=site", *settings)


def public_files():
    return {str(file) for file in Path("site").rglob("*.*") if "private" not in file.parts}


def test_what_gives_the_gold_away_stands_apart(score):
    score()
    assert not [name for name in public_files() if "by_" in name or "confusion" in name]
    assert "poem" not in "".join(Path(name).read_text() for name in public_files())
    assert len(pd.read_csv("site/private/by_topic.csv")) == sum(GENRES.values())
    assert pd.read_csv("site/private/tables/by_genre.csv")["poem accuracy"].item() == 0


def test_a_small_part_is_joined_with_the_next_smallest(score):
    score("breakdowns=genre")
    assert "poem" not in "".join(Path(name).read_text() for name in public_files())
    table = html.parse("site/index.html").xpath("//details[contains(summary, 'by genre')]")[0]
    assert table.xpath(".//th/text()") == ["System", "news", "story", "(others)"]
    assert table.xpath(".//td/text()") == ["yes", "50.00", "50.00", "50.00"]


def letters(pairs, wrong):
    """Of runs that are wrong on the given rows."""
    flipped = pairs.label.map({"entailment": "no_entailment", "no_entailment": "entailment"})
    runs = {
        name: pairs[["id"]].assign(prediction=pairs.label.mask(pairs.index.isin(rows), flipped))
        for name, rows in wrong.items()
    }
    ranking = tb.score(runs, tb.read_pairs(pairs)).ranking
    return dict(zip(ranking.variant, ranking.group, strict=True))


def test_letters_take_the_pairs_of_one_text_as_one():
    wrong = {"right": [], "wrong": range(15)}
    assert letters(gold(100), wrong) == {"right": "a", "wrong": "b"}
    shared = gold(
        100, text=[f"Text {n // 5}." for n in range(100)], hypothesis=[f"So {n}." for n in range(100)]
    )
    assert letters(shared, wrong) == {"right": "a", "wrong": "a"}


def test_letters_step_down_once_the_clear_gaps_are_set_aside():
    """Alone, 14 wins to 3 give p = 0.013. Runs that are far from all others must not drown that."""
    wrong = {"first": range(3), "second": range(3, 17)} | {f"far{n}": range(150 * n) for n in range(1, 7)}
    assert "".join(letters(gold(1000), wrong).values()) == "abcdefgh"
