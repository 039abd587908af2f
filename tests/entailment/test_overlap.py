import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.entailment.context import antecedent, lead_in
from tacbench.entailment.overlap import Overlap
from tacbench.entailment.weighted_overlap import WeightedOverlap
from tacbench.model import Document, Hypothesis, Topic


def judge(system, text, *hypotheses):
    numbered = tuple(Hypothesis(str(n), hypothesis) for n, hypothesis in enumerate(hypotheses))
    return system.judge(list(Topic("t", (Document("d", (text,)),), numbered).pairs()))[0]


def contexts(find, *passages, headline=""):
    topic = Topic("t", (Document("d", passages, headline=headline),), (Hypothesis("h", "Anything."),))
    return [find(pair) for pair in topic.pairs()]


def test_overlap_is_the_share_of_stems_found():
    text, hypothesis = "Rivers FLOODED a town.", "The river floods the village."
    assert judge(Overlap(), text, hypothesis).score == pytest.approx(2 / 3)
    assert judge(Overlap(stop_list=False), text, hypothesis).score == pytest.approx(2 / 4)
    assert [link.text for link in judge(Overlap(), text, hypothesis).evidence] == ["rivers", "flooded", ""]


def test_a_hypothesis_of_stop_words_is_still_compared():
    assert judge(Overlap(), "It is so.", "It is not so.").score == 0.75


@pytest.mark.parametrize("system", [Overlap(), WeightedOverlap(wordnet=False)])
@given(st.text(max_size=40), st.text(max_size=40))
def test_scores_are_shares_and_a_copy_scores_one(system, text, hypothesis):
    assert 0 <= judge(system, text, hypothesis).score <= 1
    assert judge(system, f"{text} rain fell", "rain fell").score == 1


@pytest.mark.parametrize(
    ("text", "word", "rule", "credit", "switch"),
    [
        ("bought", "buy", "base form", 1, "wordnet"),
        ("purchased", "buy", "synonym", 0.6, "wordnet"),
        ("poodle", "dog", "hyponym", 0.6, "wordnet"),
        ("gadaffi", "gaddaffi", "close spelling", 0.6, "spelling"),
    ],
)
def test_related_words_earn_credit_unless_switched_off(text, word, rule, credit, switch):
    judgement = judge(WeightedOverlap(), text, word)
    assert (judgement.evidence[0].rule, judgement.score) == (rule, pytest.approx(credit))
    assert judge(WeightedOverlap(**{switch: False}), text, word).score == 0


def test_close_numbers_earn_nothing():
    assert judge(WeightedOverlap(), "1500001", "1500002").score == 0


def test_names_count_double_and_shared_words_are_divided():
    units = "Okafor resigned", "Okafor sings", "Okafor paints", "Okafor swims"
    assert judge(WeightedOverlap(), "Okafor", units[0]).score == pytest.approx(2 / 3)
    assert judge(WeightedOverlap(), "Okafor", *units).score == pytest.approx(0.5 / 1.5)
    assert judge(WeightedOverlap(weights=False), "Okafor", *units).score == pytest.approx(2 / 3)


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_word_in_another_sentence_earns_less(separator):
    text = f"Rain fell today.{separator}Tornby slept."
    assert judge(WeightedOverlap(), text, "rain fell tornby").score == pytest.approx(2.6 / 3)


def test_an_abbreviation_ends_no_sentence():
    assert (
        judge(WeightedOverlap(), "Police met Dr. Okafor in the U.S. Senate.", "police okafor senate").score
        == 1
    )


def test_list_items_get_the_lead_in_of_their_own_list():
    outer, inner = "The tenant shall not:", "(b) keep any of these:"
    passages = (
        outer,
        "(a) sublet;",
        inner,
        "(i) dogs; or",
        "(ii) cats;",
        "(c) smoke.",
        "Rent is due.",
        "2. Notice.",
    )
    assert contexts(lead_in, *passages) == ["", outer, outer, inner, inner, outer, "", ""]


def test_an_opening_pronoun_gets_the_nearest_passage_without_one():
    passages = "It began.", "Okafor spoke.", "She left.", "Her car waited.", "Italy voted."
    expected = ["Vote", "", "Okafor spoke.", "Okafor spoke.", ""]
    assert contexts(antecedent, *passages, headline="Vote") == expected
