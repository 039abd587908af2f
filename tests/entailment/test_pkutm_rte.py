"""The word pairs and the short examples are from Jia et al. (TAC 2010), section 1.3."""

import datetime
import json
from functools import cache
from pathlib import Path

import pytest

from tacbench.config.compose import SAMPLES, recipes
from tacbench.entailment.rules.words import edits_allowed
from tacbench.model import Document, Hypothesis, Label, Topic
from tacbench.running.recipe import Recipe

config = cache(recipes)


def judge(passages, hypothesis, headline="", date=None, **settings):
    """The judgement of the last passage."""
    passages = (passages,) if isinstance(passages, str) else tuple(passages)
    topic = Topic("t", (Document("d", passages, (), headline, date),), (Hypothesis("h", hypothesis),))
    bundled = {"verbocean_file": str(SAMPLES / "verbocean.txt")}
    system = config("system", "pkutm_rte")["system"].replace(bundled | settings).build()
    return system.judge(list(topic.pairs()))[-1]


def matched(judgement):
    return {link.hypothesis: link.text for link in judgement.evidence if link.value}


@pytest.mark.parametrize(
    ("text", "hypothesis", "wanted", "found", "switch"),
    [
        ("The withdrawal began.", "Troops withdraw.", "withdraw", "withdrawal", None),
        ("The diagnosis was late.", "Doctors diagnose it.", "diagnose", "diagnosis", None),
        ("The congress voted.", "There was a congressional vote.", "congressional", "congress", "wordnet"),
        ("Rebels strike the town.", "Rebels attack the town.", "attack", "strike", None),
        ("The vacationing was fun.", "The holiday was fun.", "holiday", "vacationing", "suffixes"),
        ("They need money.", "They need a fund.", "fund", "money", None),
        ("The gov spoke.", "The governor spoke.", "governor", "gov", None),
        ("The govt fell.", "The government fell.", "government", "govt", "world_knowledge"),
        ("The IRA disarmed.", "The Irish Republican Army disarmed.", "Irish Republican Army", "IRA", "ner"),
        ("The riots happened.", "The riots took place.", "took place", "happened", "phrases"),
        ("He ruled for 30 years.", "He ruled for three decades.", "three decades", "30 years", "quantities"),
        ("35 people died.", "At least 30 people died.", "At least 30", "35", "quantities"),
        ("The goverment fell.", "The government fell.", "government", "goverment", "edit_distance"),
        ("They accused him.", "They charged him.", "charged", "accused", None),
        ("The memorial is scheduled to open in 2009.",
         "The World Trade Center Memorial is due to open in 2009.",
         "World Trade Center Memorial", "memorial", "ner"),
        ("The foundation met.", "The World Trade Center Memorial Foundation met.",
         "World Trade Center Memorial Foundation", "foundation", "ner"),
        ("The President spoke.", "President George W. Bush spoke.",
         "President George W. Bush", "President", "ner"),
        ("Mr. Johnson spoke.", "Dr. David Johnson spoke.", "Dr. David Johnson", "Mr. Johnson", "ner"),
        ("Specter spoke.", "Sen. Arlen Specter spoke.", "Sen. Arlen Specter", "Specter", "ner"),
        ("He plays for the Los Angeles Galaxy.", "He plays for LA Galaxy.",
         "LA Galaxy", "Los Angeles Galaxy", "ner"),
        ("Jails opened in eastern Europe.", "Jails opened in Eastern Europe.",
         "Eastern Europe", "Europe", None),
    ],
)  # fmt: skip
def test_what_matches_and_by_which_component(text, hypothesis, wanted, found, switch):
    judgement = judge(text, hypothesis)
    assert (matched(judgement).get(wanted), judgement.label) == (found, None)
    if switch:
        assert wanted not in matched(judge(text, hypothesis, **{switch: False}))


def test_verbocean_links_verbs_by_the_chosen_relations():
    pair = "Rebels strike the town.", "Rebels attack the town."
    assert judge(*pair, wordnet=False).score == 1
    assert judge(*pair, wordnet=False, verbocean=False).score == pytest.approx(2 / 3)
    assert judge(*pair, wordnet=False, verbocean_relations=["happens-before"]).score == pytest.approx(2 / 3)


def test_formula_1():
    assert [edits_allowed("x" * size, "x" * 20) for size in (3, 4, 5, 6, 8, 9)] == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("text", "hypothesis", "switch"),
    [
        ("Iran signed the treaty.", "Iraq signed the treaty.", "entity_veto"),
        ("It opened in 2008.", "It opened in 2009.", "number_veto"),
        ("They waited 30 minutes.", "At least 30 people waited.", "number_veto"),
    ],
)
def test_an_unmatched_name_or_number_vetoes(text, hypothesis, switch):
    assert judge(text, hypothesis).label is Label.UNKNOWN
    assert judge(text, hypothesis, **{switch: False}).label is None


@pytest.mark.parametrize(
    ("text", "hypothesis", "matches"),
    [
        ("The team didn't win.", "The team won.", False),
        ("Nobody won.", "The team won.", False),
        ("The team did not win.", "The team never won.", True),
        ("The team lost.", "The team won.", False),
        ("The team did not lose.", "The team won.", True),
        ("The team not only won but set a record.", "The team won.", True),
    ],
)
def test_negation_and_antonymy(text, hypothesis, matches):
    assert ("won" in matched(judge(text, hypothesis))) == matches


def test_opposites_are_no_misspellings_and_noisy_verbs_no_opposites():
    assert "increased" not in matched(judge("Prices decreased.", "Prices increased."))
    assert "found" not in matched(judge("She did not lose the key.", "She found the key."))


def test_negation_climbs_to_the_root_unless_its_scope_is_the_clause():
    pair = "Police reported that the bridge did not collapse.", "Police reported on the bridge."
    assert "reported" not in matched(judge(*pair))
    assert "reported" in matched(judge(*pair, negation_scope="clause"))


def test_hypernyms_of_verbs_run_as_printed_or_soundly():
    specific, general = "The guests whispered.", "The guests talked."
    assert judge(general, specific).score == judge(specific, general, verb_hypernyms="text").score == 1
    assert judge(general, specific, verb_hypernyms="text").score == 0.5


def test_a_pronoun_stands_for_its_antecedent():
    passages = ["Rain fell.", "Shops closed.", "Mary Jones arrived.", "She resigned."]
    assert judge(passages, "Mary Jones resigned.")[:2] == (1, None)
    assert judge(passages, "Mary Jones resigned.", coref=False).label is Label.UNKNOWN


def test_a_name_in_the_headline_is_known_but_earns_nothing():
    case = ["Rain fell.", "Shops closed."], "Shops closed in London.", "Storm hits London"
    assert judge(*case)[:2] == (pytest.approx(2 / 3), None)
    assert judge(*case, lead_value=0.4).score == pytest.approx(0.8)
    assert judge(*case, lead_names=False).label is Label.UNKNOWN


def test_a_date_in_the_lead_is_known_but_earns_nothing():
    passages = ["A storm struck on Friday and felled 40 trees.", "Rain fell.", "Shops closed."]
    assert judge(passages, "Shops closed on Friday.")[:2] == (pytest.approx(2 / 3), None)
    assert judge(passages, "Shops closed on Friday.", lead_dates=False).label is Label.UNKNOWN
    assert judge(passages, "Shops closed on Monday.").label is Label.UNKNOWN
    assert judge(passages, "40 shops closed.").label is Label.UNKNOWN


def test_a_common_word_without_a_capital_is_no_name_and_does_not_veto():
    judgement = judge("Students submerged notes in jelly.", "Students submerged notes in agar.")
    assert judgement[:2] == (0.75, None)


def test_a_description_stands_for_a_name_that_is_also_a_common_word():
    passages = ["Maleficent is a fantasy film.", "It retells an animated film.", "The film made a profit."]
    assert judge(passages, "Maleficent made a profit.").score == 1


def test_a_short_mention_stands_for_the_leads_full_name():
    passages = ["The Lakeside Opera Foundation met.", "Rain fell.", "A foundation spokesman resigned."]
    hypothesis = "A Lakeside spokesman resigned."
    assert judge(passages, hypothesis)[:2] == (1, None)
    assert judge(passages, hypothesis, short_mentions=False).score == pytest.approx(2 / 3)
    assert judge([*passages, "A union spokesman resigned."], hypothesis).score == pytest.approx(2 / 3)


def test_without_ner_each_word_of_a_name_vetoes():
    """So recall falls, as in the paper's Table 3."""
    pair = "Specter spoke.", "Arlen Specter spoke."
    assert judge(*pair).label is None
    assert judge(*pair, ner=False).label is Label.UNKNOWN
    assert judge(*pair, ner=False, entity_veto=False).label is None
    assert judge(*pair, ner=False, vetoing="merged").label is None
    assert judge("It opened in 2008.", "It opened in 2009.", quantities=False).label is Label.UNKNOWN


def test_only_people_places_and_organisations_veto():
    pair = "A man spoke.", "A Swedish man spoke."
    assert (judge(*pair).label, judge(*pair, vetoing="merged").label) == (None, Label.UNKNOWN)


def test_one_rule_for_all_word_classes_matches_more():
    pair = "The wheel broke.", "The rim broke."  # meronyms are only for verbs
    assert "rim" not in matched(judge(*pair))
    assert "rim" in matched(judge(*pair, class_rules=False))


def test_the_date_of_a_document_fixes_its_weekdays_on_request():
    text, dated = "Bombs exploded on Thursday.", {"date": datetime.date(2005, 7, 8), "document_date": True}
    assert judge(text, "Bombs exploded on July 7, 2005.", **dated)[:2] == (1, None)
    assert judge(text, "Bombs exploded on July 21, 2005.", **dated).label is Label.UNKNOWN
    assert judge("Bombs exploded after Thursday.", "Bombs exploded before July 7, 2005.", **dated).label
    assert judge(text, "Bombs exploded on July 7, 2005.", date=dated["date"]).label is Label.UNKNOWN


@pytest.mark.parametrize("wordnet", [True, False])
def test_facts_on_places_are_a_variant_that_no_other_switch_moves(wordnet):
    pair = "Norway exports fish.", "Norway is in Europe."
    assert judge(*pair, wordnet=wordnet).label is Label.UNKNOWN
    assert judge(*pair, wordnet=wordnet, background=True)[:2] == (1, None)


def test_a_place_is_not_short_for_a_part_of_it():
    assert judge("Rain fell in Europe.", "Rain fell in Northern Europe.").label is Label.UNKNOWN


def test_words_of_one_stem_match_only_on_request():
    pair = "The firm is successful.", "The firm is a success."
    assert (judge(*pair).score, judge(*pair, stems=True).score) == (0.5, 1)


def test_a_word_that_both_sides_have_stands_for_no_other_on_request():
    pair = "The Netherlands exports fish.", "The Netherlands is a country."
    assert (judge(*pair).score, judge(*pair, reuse_words=False).score) == (1, 0.5)


def test_a_pronoun_stands_for_a_name_and_not_for_its_words():
    passages = ["Rain fell.", "Shops closed.", "The World Bank met.", "It grew."]
    assert judge(passages, "The World Bank grew.").score == 1
    assert judge(passages, "The world grew.").score == 0.5


def test_a_number_that_names_a_thing_is_no_quantity():
    assert judge("The aircraft was built in Everett.", "The 787 was built in Everett.").label is None
    assert judge("The Boeing 787 Dreamliner flew.", "The 787 flew.")[:2] == (1, None)
    assert judge("The 787 flew.", "The Boeing 787 flew.")[:2] == (1, None)
    assert judge("The Boeing 767 flew.", "The Boeing 787 flew.").score < 1


def test_the_lead_and_its_short_mentions_need_no_other_switch():
    assert (
        judge(
            ["Rain fell.", "Shops closed."], "Shops closed in London.", "Storm hits London", ner=False
        ).label
        is None
    )
    passages = ["The Lakeside Opera Foundation met.", "Rain fell.", "A foundation spokesman resigned."]
    assert judge(passages, "A Lakeside spokesman resigned.", lead_names=False)[:2] == (1, None)


@pytest.mark.parametrize("wordnet", [True, False])
def test_a_config_of_release_0_2_0_keeps_its_facts_on_places(wordnet):
    (file,) = Path(__file__).parents[1].glob("running/release_0_2_0/runs/pkutm_rte-*/manifest.json")
    stored = json.loads(file.read_text("utf-8"))["system"] | {"wordnet": wordnet}
    system = Recipe.from_json(stored).build()
    assert (system.background, system.reuse_words, system.stems) == (wordnet, True, False)
    assert not system.lead_dates


@pytest.mark.parametrize("earlier", ["Shops sell fish.", "A shop sells fish."])
def test_a_denial_vetoes_whatever_the_other_passages_say(earlier):
    text = "The farm does not sell eggs. Our mill never sells flour."
    assert judge([earlier, text], "The farm sells eggs.").label is Label.UNKNOWN
