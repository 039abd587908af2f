import datetime
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array

from tacbench.config.compose import load
from tacbench.model import Document, Limit, Topic
from tacbench.summarization.nii.clustering import cluster
from tacbench.summarization.nii.entities import named_entities
from tacbench.summarization.nii.search import search
from tacbench.summarization.nii.system import Nii
from tacbench.text.vectors import tf_idf, unit

FEATURES = ("entities", "clusters", "tf_idf", "position", "triggers", "lower_case", "quotes")
SCALED = Nii.variants["scaled"]


def only(*features, **settings):
    return Nii(**{name: name in features for name in FEATURES}, **settings)


def topic(*texts, size=1):
    """A document for each text, and a limit in sentences."""
    documents = tuple(Document(f"d{n}", (text,)) for n, text in enumerate(texts))
    return Topic("t", documents, limit=Limit(size, "sentences"))


def chosen(system, topic):
    return [(sentence.text, round(sentence.score, 4)) for sentence in system.summarize(topic).sentences]


def fixed(*gains):
    return lambda summaries: np.tile(np.array(gains, float), (len(summaries), 1))


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label)) for label in labels}


def test_the_config_states_the_defaults():
    assert load("system", "nii") == Nii()


@given(seed=st.integers(0, 10_000), size=st.integers(2, 40), threshold=st.sampled_from([0.15, 0.3, 0.6]))
def test_clusters_equal_scipys_average_linkage(seed, size, threshold):
    random = np.random.default_rng(seed)
    vectors = random.random((size, 12)) * (random.random((size, 12)) < 0.25)
    vectors[:, 0] += 0.1 * random.random(size)  # no empty row and no tie
    expected = fcluster(linkage(vectors, "average", "cosine"), 1 - threshold, "distance")
    assert partition(cluster(unit(csr_array(vectors)), threshold)) == partition(expected)


def test_equal_sentences_form_one_cluster_and_empty_ones_none():
    vectors = unit(tf_idf([["a", "b"], [], ["c"], ["a", "b"], [], ["a", "b"]]))
    assert cluster(vectors, 1.0).tolist() == [0, 1, 2, 0, 4, 0]


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=1, max_size=5), st.integers(1, 25))
def test_five_successors_find_the_best_of_five_sentences(items, room):
    values, costs = np.array(items).T
    sets = [list(some) for size in range(len(items) + 1) for some in combinations(range(len(items)), size)]
    best = list(search(fixed(*values), costs, room, successors=5, beam=25))
    assert values[best].sum() == max(values[some].sum() for some in sets if costs[some].sum() <= room)
    assert costs[best].sum() <= room


def test_the_search_beats_greedy_choice_and_keeps_a_summary_that_finished_early():
    costs = np.array([10, 5, 5])
    assert search(fixed(5, 3, 3), costs, 10, 1, 25) == {0: 5}
    assert search(fixed(5, 3, 3), costs, 10, 5, 25) == {1: 3, 2: 3}
    assert search(fixed(7, 3, 3), costs, 10, 5, 25) == {0: 7}


def test_an_entity_earns_its_weighted_count_only_once():
    texts = ["Maria Brandt flew to Oslo.", "Maria Brandt smiled.", "It snowed in Paris on Monday."]
    # A person counts 4 a mention, a location 2 and a date 1: 10, 8 and 3 at first.
    assert chosen(only("entities"), topic(*texts, size=2)) == [(texts[0], 10), (texts[2], 3)]
    assert chosen(only("entities", scaling=True), topic(*texts, size=2)) == [(texts[0], 1), (texts[2], 0.3)]


def test_names_are_merged_across_documents_only_on_request():
    documents = topic(
        "President Joseph Estrada spoke.", "Mr. Estrada resigned.", "Maria Brandt left."
    ).documents
    texts = {merge: [found[0].text for found in named_entities(documents, merge)] for merge in (False, True)}
    assert texts[False] == ["Joseph Estrada", "Estrada", "Maria Brandt"]
    assert texts[True] == ["Joseph Estrada", "Joseph Estrada", "Maria Brandt"]


def test_a_large_cluster_is_rewarded_once():
    texts = ["Cats purr.", "Floods ruined the harvest.", "The harvest was ruined by floods."]
    assert chosen(only("clusters"), topic(*texts, size=2)) == [(texts[1], 2), (texts[0], 1)]


@pytest.mark.parametrize(
    ("feature", "texts"),
    [
        ("tf_idf", ["Cats purr.", "Floods follow floods."]),
        ("triggers", ["The minister smiled.", "The minister resigned."]),
        ("lower_case", ["the minister smiled.", "The minister left."]),
        ("quotes", ['"We will never give up," he said.', "The minister left."]),
    ],
)
def test_each_static_feature_turns_the_choice(feature, texts):
    assert [system.summarize(topic(*texts)).text for system in (only(), only(feature, **SCALED))] == texts


def test_the_features_are_added_as_they_are():
    text = '"rebels killed two guards"'
    tf_idf_score = 3  # each of its three content words stands once, in the only sentence
    cluster_size = position = trigger = lower_case = quote = 1
    expected = tf_idf_score + cluster_size + position + trigger + lower_case + quote
    assert chosen(Nii(), topic(text)) == [(text, expected)]


def test_the_cluster_penalty_outweighs_features_of_any_size():
    floods = " ".join(["Floods ruined harvests, farms, roads, bridges and towns"] * 3)
    texts = [f"{floods}.", f"{floods} again.", "Cats purr."]
    assert [text for text, _ in chosen(Nii(), topic(*texts, size=2))] == [texts[0], texts[2]]


def test_position_is_the_inverse_of_the_sentences_number():
    found = chosen(only("position"), topic("Cats purr. Dogs bark. Owls hoot. Cows graze.", size=3))
    assert [score for _, score in found] == [1, 0.5, 0.3333]


@pytest.mark.parametrize(
    ("repair", "weak"),  # from Evans 2006, section 3.1
    [("attribution_filter", "I’m Lisa Mullins."), ("short_filter", "That’s our news summary.")],
)
@pytest.mark.parametrize("size", [1, 5])
def test_a_filter_drops_its_kind_of_sentence_unless_nothing_is_left(repair, weak, size):
    told = topic(weak, "The rebels still hold five hostages.", size=size)
    assert weak in only().summarize(told).text
    assert only(**{repair: True}).summarize(told).text == "The rebels still hold five hostages."
    assert only(**{repair: True}).summarize(topic(weak)).text == weak


def test_translated_text_loses_a_tie_and_dates_give_the_order():
    late = Document("a", ("Rebels freed hostages.",), date=datetime.date(2000, 10, 3), translated=True)
    early = Document("b", ("Troops attacked camps.",), date=datetime.date(2000, 10, 1))
    told = Topic("t", (late, early), limit=Limit(1, "sentences"))

    def sources(system, topic):
        return [sentence.document for sentence in system.summarize(topic).sentences]

    assert [sources(only(translation_penalty=penalty), told) for penalty in (0, 0.25)] == [["a"], ["b"]]
    both = replace(told, limit=Limit(6))
    assert [sources(only(date_order=order), both) for order in (False, True)] == [["a", "b"], ["b", "a"]]


def test_the_cluster_penalty_holds_however_loose_the_limit():
    texts = ["Floods ruined the harvest.", "The harvest was ruined by floods.", "Cats purr."]
    assert chosen(only("clusters"), topic(*texts, size=9)) == [(texts[0], 2), (texts[2], 1), (texts[1], -18)]
