"""A numbered pair is an example of Iftene and Moruz (TAC 2009), section 3, cut short or completed."""

from functools import cache

import pytest

from tacbench.config.compose import SAMPLES, recipes
from tacbench.model import Document, Hypothesis, Label, Topic
from tacbench.systems import Uaic

config = cache(recipes)
BUNDLED = {
    "verbocean_file": str(SAMPLES / "verbocean.txt"),
    "dirt_file": str(SAMPLES / "paraphrases.txt"),
    "first_names": False,
}


def system(**settings):
    return config("system", "uaic")["system"].replace(BUNDLED | settings).build()


def judge(text, hypothesis, **settings):
    return system(**settings).judge(list(Topic.of_pair("1", text, hypothesis).pairs()))[0]


def mapped(judgement):
    return {link.hypothesis: link.text for link in judgement.evidence if link.value > 0}


def rules(judgement):
    return {link.rule for link in judgement.evidence}


@pytest.mark.parametrize(
    ("text", "hypothesis", "wanted", "found", "off"),
    [
        pytest.param("Long John Baldry, English-born blues legend, passed away.", "A musician has died.",
                     "died", "passed away", "dirt wordnet", id="538"),
        pytest.param("He left the United States.", "He left the US.", "US", "United States",
                     "acronyms background", id="72"),
        pytest.param("They met in Basel in Switzerland.", "They met in a European city.", "city", "Basel",
                     "background wordnet", id="364"),
        pytest.param("The Canadian Prime Minister spoke.", "The Prime Minister of Canada spoke.", "Canada",
                     "Canadian", "background", id="424"),
        pytest.param("China blocked the site.", "China will ban the site.", "ban",
                     "blocked", "wordnet", id="17"),
        ("Mahalingam played.", "Mahalingham played.", "Mahalingham", "Mahalingam", "preprocessing"),
        ("The widow spoke.", "Her husband spoke.", "husband", "widow", "wordnet"),
        ("Goods came from Britain.", "British goods came.", "British", "Britain", "background"),
    ],
)  # fmt: skip
def test_what_is_mapped_and_by_which_components(text, hypothesis, wanted, found, off):
    judgement = judge(text, hypothesis)
    assert (mapped(judgement).get(wanted), judgement.label) == (found, None)
    assert wanted not in mapped(judge(text, hypothesis, **dict.fromkeys(off.split(), False)))


def test_pair_26_needs_ppdb(real_data):
    real_data("ppdb")
    pair = "Iran holds the sailors.", "Iran detained the sailors."
    assert ("detained", "holds", "paraphrase", "PPDB", 0.8, "verb") in judge(*pair, dirt_file=None).evidence


def test_a_listed_first_name_alone_is_no_entity(tmp_path):
    (tmp_path / "female.txt").write_text("Mary\n")
    (tmp_path / "male.txt").write_text("John\n")
    pair = "The doctor met Smith.", "The doctor met Mary."
    assert judge(*pair).label is Label.UNKNOWN
    assert judge(*pair, first_names=True, first_names_file=str(tmp_path)).label is None


def test_an_interval_within_the_wanted_one_has_full_fitness():
    assert judge("Exactly 120 people died.", "More than 100 people died.")[:2] == (1, None)
    assert judge("Exactly 90 people died.", "More than 100 people died.").label is Label.UNKNOWN


@pytest.mark.parametrize(
    ("addition", "text", "hypothesis", "rule"),
    [
        ("rival_amounts", "Exactly 90 people died.", "More than 100 people died.",
         "contradiction: another number"),
        ("denying_verbs", "Smith rejected the offer.", "Smith got the offer.", "contradiction: reject"),
        ("wider_relations", "The poodle barked.", "The dog barked.", "hypernym"),
        ("partial_names", "He joined Acme last year.", "He joined Acme Systems last year.", "most of a name"),
    ],
)  # fmt: skip
def test_what_the_paper_lacks_is_only_in_the_variant(addition, text, hypothesis, rule):
    assert rule not in rules(judge(text, hypothesis))
    assert rule in rules(judge(text, hypothesis, **{addition: True}))
    assert rule in rules(judge(text, hypothesis, **Uaic.variants["extended"]))


def test_every_unmapped_word_counts_unless_it_may_be_implicit():
    pair = "The mill is in Leeds.", "The mill is located in Leeds."
    assert judge(*pair, wordnet=False).score < judge(*pair, wordnet=False, implicit_words=True).score == 1


def test_paraphrases_are_for_verbs(tmp_path):
    (path := tmp_path / "dirt.txt").write_text("gizmo\tengine\n")
    pair, settings = ("The engine broke.", "The gizmo broke."), {"dirt_file": str(path), "wordnet": False}
    assert "paraphrase" not in rules(judge(*pair, **settings))
    assert "paraphrase" in rules(judge(*pair, **settings, all_paraphrases=True))


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        pytest.param(
            "Movie studio company, New Line Cinema has announced that movie director Peter Jackson will "
            "never be allowed to work on another New Line film.",
            "New Line wants to work with Peter Jackson.", id="522"),
        ("Smith didn't sign the treaty.", "Smith signed the treaty."),
        ("Smith signed the treaty.", "Smith never signed the treaty."),
        ("Smith unsuccessfully defended the title.", "Smith defended the title."),
        ("Smith refused to sign the treaty.", "Smith signed the treaty."),
        ("Smith plans to sign the treaty.", "Smith signed the treaty."),
        ("Smith lost the race.", "Smith won the race."),
        ("The court allowed the march.", "The court banned the march."),
        ("Smith lowered the price.", "Smith lifted the price."),
    ],
)  # fmt: skip
def test_contradictions(text, hypothesis):
    assert judge(text, hypothesis).label is Label.CONTRADICTION
    assert judge(text, hypothesis, contradiction=False).label is None


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Smith did not sign the treaty.", "Smith never signed the treaty."),
        ("Smith refused to sign the treaty.", "Smith did not sign the treaty."),
        ("Smith plans to sign the treaty.", "Smith will sign the treaty."),
        ("Smith did not lose the race.", "Smith won the race."),
        ("Rising costs and falling sales hurt the firm.", "Rising costs hurt the firm."),
        ("Smith did not sign the treaty.", "Jones signed the treaty."),
    ],
)
def test_what_is_no_contradiction(text, hypothesis):
    assert judge(text, hypothesis).label is not Label.CONTRADICTION


def test_modals_and_uncertain_infinitives_only_cost_fitness():
    hypothesis = "The bank is taken over."
    hedged = judge("The bank could eventually be taken over.", hypothesis)  # pair 46
    assert hedged[:2] == (pytest.approx(0.75), None)
    assert judge("The bank could eventually be taken over.", hypothesis, negation=False).score == 1
    assert "infinitive" in rules(judge("Smith hopes to sign it.", "Smith signs it."))
    assert "infinitive" not in rules(judge("Smith is glad to sign it.", "Smith signs it."))


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        pytest.param("Mr Green told BBC Newsnight that the officers warned him.",
                     "Mr. Green is the shadow immigration minister of the UK.", id="34"),
        ("The telecoms minister was among about 35 people injured in the blast at the town of Akuressa.",
         "35 government officials were injured by a suicide bomber in Akuressa."),
    ],
)  # fmt: skip
def test_an_unmapped_entity_or_another_unit_means_unknown(text, hypothesis):
    assert judge(text, hypothesis).label is Label.UNKNOWN
    assert judge(text, hypothesis, entity_rule=False).label is None


@pytest.mark.parametrize(
    "hypothesis", ["John Smith is a dentist.", "John Smith spoke French.", "A Swedish man spoke."]
)
def test_jobs_languages_and_nationalities_are_entities_after_preprocessing(hypothesis):
    assert judge("John Smith, a tall man, spoke.", hypothesis).label is Label.UNKNOWN
    assert judge("John Smith, a tall man, spoke.", hypothesis, preprocessing=False).label is None


def test_a_missing_first_name_only_costs_fitness():
    short, full = (
        judge(f"The man killed {name}.", "Angie Zapata has been killed.")
        for name in ("Ms. Zapata", "Angie Zapata")
    )
    assert short.label is None and short.score < full.score == 1


def test_a_sentence_tagged_without_a_verb_gets_one():
    assert mapped(judge("Apathy clouded the voting.", "Apathy clouds EU voting."))["clouds"] == "clouded"


def test_the_parent_and_the_edge_count():
    hypothesis = "Dogs chased cats."
    same, passive, swapped = (
        judge(text, hypothesis).score
        for text in (hypothesis, "Cats were chased by dogs.", "Cats chased dogs.")
    )
    assert (same, passive, swapped) == pytest.approx((1, 1, (1 + 0.6 + 0.6) / 3))


def test_names_that_the_text_parts_cost_a_detour():
    hypothesis = "John Smith lives in Paris."
    apart, together = "John Smith lives with a cook who visited Paris.", "John Smith, a cook, lives in Paris."
    assert "detour" in rules(judge(apart, hypothesis, detour_penalty=0.1))
    assert "detour" not in rules(judge(apart, hypothesis)) | rules(
        judge(together, hypothesis, detour_penalty=0.1)
    )


def test_a_dirt_file_gives_its_similarity_but_not_its_antonyms(tmp_path):
    (path := tmp_path / "dirt.txt").write_text("X trounces Y\tX edges Y\t0.5\nX wins Y\tX loses Y\t0.9\n")
    settings = {"dirt_file": str(path), "gloss_fitness": 0}
    evidence = judge("Italy trounced Spain.", "Italy edged Spain.", **settings).evidence
    assert ("edged", "trounced", "paraphrase", "DIRT", 0.5, "verb") in evidence
    assert "paraphrase" not in rules(judge("Italy lost the cup.", "Italy won the cup.", **settings))


def test_context_comes_only_from_other_passages():
    passages = "Mary Jones arrived.", "She resigned."
    pairs = list(Topic("t", (Document("d", passages),), (Hypothesis("h", "Mary Jones resigned."),)).pairs())
    assert system(context=True).judge(pairs)[1][:2] == (1, None)
    assert system().judge(pairs)[1].label is Label.UNKNOWN
    joined = " ".join(passages), "Mary Jones resigned."
    assert judge(*joined) == judge(*joined, context=True)
    assert judge(*joined).score < judge(*joined, coref=True).score


def test_a_name_headed_by_a_filler_is_mapped_word_by_word():
    text = "Public television and its broadcasting lost money."
    assert "words of a name" in rules(judge(text, "The Corporation for Public Broadcasting lost money."))
