from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.terms import word_term
from tacbench.entailment.trees.tree import ROOT, Node, Tree
from tacbench.entailment.uaic.fitness import Fitness
from tacbench.model import Link

roles = st.sampled_from(["subject", "object", "same", "in"])


@st.composite
def trees(draw, most):
    parents = [draw(st.integers(ROOT, number - 1)) for number in range(draw(st.integers(1, most)))]
    term = word_term("x", "x", "NOUN")
    return Tree(
        tuple(Node(term, number, parent, draw(roles), number) for number, parent in enumerate(parents))
    )


@given(trees(5), trees(7), st.data())
def test_the_mapping_is_the_best_of_all(hypothesis, text, data):
    places = st.lists(st.tuples(st.sampled_from(text.nodes), st.floats(0.1, 1)), min_size=1, max_size=3)
    options = {
        node.number: [Match(node, found, Link("", "", "", value=value)) for found, value in data.draw(places)]
        for node in hypothesis.nodes
    }
    fitness = Fitness(hypothesis, text, weight=0.4, decay=0.6)
    totals = [
        sum(
            fitness.extended(m, None if m.wanted.parent == ROOT else mapping[m.wanted.parent])
            for m in mapping
        )
        for mapping in product(*options.values())
    ]
    assert sum(value for _, value in fitness.best(options).values()) == pytest.approx(max(totals))
