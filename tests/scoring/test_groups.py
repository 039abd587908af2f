from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from tacbench.model import Document, Topic
from tacbench.scoring.groups import describe_groups, group_numbers


def pairs(*rows):
    """A row is a premise's letter, a hypothesis's and, if it has one, a group's."""
    return [replace(Topic.of_pair(f"{n:02}", row[0], row[1]), group=row[2:]) for n, row in enumerate(rows)]


def test_pairs_that_share_a_premise_are_one_group():
    topics = pairs("ax", "bx", "ay", "cz")
    assert group_numbers(topics) == [0, 1, 0, 2]
    assert group_numbers(topics[::-1]) == [2, 0, 1, 0]
    assert describe_groups(topics) == "4 pairs in 3 groups that share a premise"


def test_named_groups_replace_premises_but_never_part_copies():
    topics = pairs("ax1", "ay2", "ax3", "bz3")
    assert group_numbers(topics) == [0, 1, 0, 0]
    assert describe_groups(topics) == "4 pairs in 2 groups"


def test_the_hypotheses_of_a_lone_premise_are_the_sample():
    assert group_numbers(pairs("ax", "ay", "ax")) == [0, 1, 0]


def test_topics_are_joined_only_as_copies():
    story, other = (Document("d", ("A story.",)),), (Document("d", ("Another.",)),)
    topics = [Topic("1", story), Topic("2", story, query="Who?"), Topic("3", story), Topic("4", other)]
    assert group_numbers(topics) == [0, 1, 0, 2]
    assert describe_groups(topics) == "4 topics in 3 groups that share their documents"


def test_items_without_texts_share_nothing():
    assert group_numbers([Topic("b", ()), Topic("a", ()), Topic("c", (Document("d", ("text",)),))]) == [
        1,
        0,
        2,
    ]
    assert (
        describe_groups([Topic.of_pair(id, text, "") for id, text in (("1", ""), ("2", ""), ("3", "t"))])
        == "3 pairs"
    )


@given(st.lists(st.tuples(st.sampled_from("abcdefghij"), st.sampled_from("0123456789")), max_size=15))
def test_groups_are_scipys_connected_components(rows):
    rows = [*rows, ("z", "alone")]
    linked = np.array([[a[0] == b[0] or a[1] == b[1] for a in rows] for b in rows])
    expected = connected_components(linked)[1]
    found = np.array(group_numbers(pairs(*(f"{text}h{group}" for text, group in rows))))
    assert ((found == found[:, None]) == (expected == expected[:, None])).all()
