import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.compose import load
from tacbench.errors import TacbenchError
from tacbench.model import Limit
from tacbench.summarization.common.sentences import sentences_of, topic_terms
from tacbench.summarization.pkutm.manifold import Manifold
from tacbench.summarization.pkutm.system import PkutmSumm
from tacbench.text.vectors import tf_idf
from tests.summarization.topics import FLOOD, INQUIRY, lines, topic

POINTS = st.lists(
    st.tuples(st.lists(st.sampled_from("abcdefgh"), max_size=5), st.integers(-1, 2)), min_size=1
)
DIVISORS = {
    "cosine": np.multiply.outer,
    "asymmetric": np.minimum.outer,
    "overlap": lambda a, b: np.minimum.outer(a, b) ** 2,
}
ONE = Limit(1, "sentences")


def by_the_book(texts, sources, prior, similarity="cosine", within=0.3):
    """The closed form of manifold ranking, and the row-normalised links, from dense matrices."""
    vectors, sources = tf_idf(texts).toarray(), np.array(sources)
    norms = np.maximum(np.linalg.norm(vectors, axis=1), 1e-9)
    links = vectors @ vectors.T / DIVISORS[similarity](norms, norms)
    links *= np.where(sources[:, None] == sources, within, 1) * (1 - np.eye(len(texts)))
    degrees = np.maximum(links.sum(axis=1), 1e-30)
    spread = links / np.sqrt(np.outer(degrees, degrees))
    return 0.4 * np.linalg.solve(np.eye(len(texts)) - 0.6 * spread, prior), links / degrees[:, None]


@given(POINTS, st.sampled_from(list(DIVISORS)), st.sampled_from([0, 0.3, 1]))
def test_manifold_ranking_reaches_its_closed_form(points, similarity, within):
    texts, sources = zip(*points, strict=True)
    prior = np.linspace(1, 0, len(texts))
    scores, normalised = by_the_book(texts, sources, prior, similarity, within)
    manifold = Manifold(tf_idf(texts), np.array(sources), similarity, within)
    assert manifold.rank(prior, 0.4) == pytest.approx(scores, abs=1e-7)
    assert manifold.received(prior) == pytest.approx(normalised @ prior, abs=1e-7)


def test_set_b_is_scored_by_formula_6_and_the_diversity_penalty():
    system = PkutmSumm(entity_prior=False, ordering=False, penalty=8)
    first = topic(*FLOOD, title="Millbrook flood", limit=ONE)
    second = topic(*INQUIRY, title="Millbrook flood", previous=first, limit=Limit(3, "sentences"))
    told = next(s for s in sentences_of(first) if [s.text] == lines(system, first))
    texts = [topic_terms(second), *(s.terms for s in sentences_of(second)), told.terms]
    richness, normalised = by_the_book(texts, [-1, 0, 0, 1, -2], np.eye(5)[0])
    scores, left, expected = richness - 8 * normalised[:, 4] * richness[4], [1, 2, 3], []
    while left:
        left.remove(best := max(left, key=scores.__getitem__))
        expected.append(scores[best])
        scores = scores - 8 * normalised[:, best] * richness[best]
    assert [s.score for s in system.summarize(second).sentences] == pytest.approx(expected)


def test_the_update_step_avoids_what_summary_a_said():
    old = "The Arden river flooded the town of Millbrook on Monday."
    update = topic(old, INQUIRY[1], title="Millbrook flooded", previous=topic(old), limit=ONE)
    assert lines(PkutmSumm(update=False), update) == [old]
    assert lines(PkutmSumm(), update) == [INQUIRY[1]]


def test_the_entity_prior_favours_names():
    texts = "Heavy rain fell on wheat fields overnight.", "Helen Ortiz flew from Boston to Chicago."
    asked = topic(*texts, title="Rain", limit=ONE)
    assert lines(PkutmSumm(topic_share=0.1), asked) == [texts[1]]
    assert lines(PkutmSumm(entity_prior=False), asked) == [texts[0]]


def test_without_a_query_a_stray_name_does_not_outrank_what_all_say():
    common = [f"The battery lasts {span} on one charge." for span in ("long", "for days", "for ages")]
    reviews = topic("My cousin Helen Ortiz mailed it from Boston.", *common, limit=ONE)
    assert lines(PkutmSumm(), reviews)[0] in common
    assert "Boston" in lines(PkutmSumm(topic_prior=False), reviews)[0]


@pytest.mark.parametrize(
    ("switch", "text"),
    [
        ("short_filter", "Floods wrecked Millbrook farms."),
        ("short_filter", "There were floods in all of Millbrook."),
        ("form_filter", "Will floods wreck the farms of Millbrook?"),
        ("form_filter", '"Floods wrecked the farms of Millbrook."'),
        ("form_filter", "Floods wrecked the farms (and homes of Millbrook."),
        ("say_filter", "Police said floods wrecked the farms of Millbrook."),
    ],
)
def test_filters(switch, text):
    plain = 'Farmers planted "winter wheat" again in the spring.'
    both = topic(text, plain, limit=Limit(0))
    assert lines(PkutmSumm(), both) == [plain]
    assert text in lines(PkutmSumm(**{switch: False}), both)


@pytest.mark.parametrize("change", [{"similarity": "dice"}, {"restart": 0}, {"topic_share": 2}])
def test_a_setting_out_of_range_is_refused(change):
    with pytest.raises(TacbenchError, match=f"{next(iter(change))} cannot be"):
        load("system", "pkutm_summ", change)
