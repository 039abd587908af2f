import json

import pytest

from tacbench.api.entailing import THRESHOLDS
from tacbench.config.compose import load
from tacbench.model import Label

BUNDLED = (
    "system.verbocean_file=${sample:verbocean.txt}",
    "system.dirt_file=${sample:paraphrases.txt}",
    "system.first_names=false",
    "system.threshold=0.535",
)
TEXT = "Microsoft bought the studio for $2 billion."


@pytest.mark.parametrize(
    ("hypothesis", "label"),
    [
        ("Microsoft purchased the studio.", "entailment"),
        ("Microsoft did not buy the studio.", "contradiction"),
        ("Google bought the studio.", "unknown"),
        ("Microsoft makes tasty soup.", "no_entailment"),
    ],
)
def test_the_first_line_is_the_label(tacbench, hypothesis, label):
    assert tacbench("entail", TEXT, hypothesis, *BUNDLED).splitlines()[0] == label


def test_the_alignment_is_shown(tacbench):
    rows = map(str.split, tacbench("entail", TEXT, "Microsoft purchased it.", *BUNDLED).splitlines())
    assert ["purchased", "bought", "synonym", "WordNet", "0.9000"] in rows


def test_json_another_system_and_a_given_threshold(tacbench):
    command = "entail", "red=big [b]cars", "red=big vans", "system=overlap", "--json"
    answer = json.loads(tacbench(*command))
    assert (answer["label"], answer["score"], len(answer["evidence"])) == ("no_entailment", 2 / 3, 3)
    assert json.loads(tacbench(*command, "system.threshold=0.5"))["label"] == "entailment"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([TEXT], "give a text and a hypothesis"),
        ([TEXT, " "], "give a text and a hypothesis"),
        (TEXT.split(), "each in quotes"),
        ([TEXT, TEXT, "system=lead"], "lead is no entailment system"),
        ([TEXT, TEXT, "system=bm25"], "no default threshold"),
        ([TEXT, TEXT, "system=overlap", "system.stop_list=false"], "tuned for its default settings"),
        ([TEXT, TEXT, "system.wordnot=false"], "no setting"),
        (["word " * 300_000, TEXT, *BUNDLED], "pair 1 has 1,500,000 characters, over the limit"),
    ],
)
def test_bad_input_gets_one_line(tacbench, arguments, message):
    printed = tacbench("entail", *arguments, fails=True)
    assert message in printed and printed.count("\n") == 1


@pytest.mark.parametrize("name", ["uaic", "pkutm_rte", "overlap"])
def test_a_default_threshold_is_as_good_as_any_on_dev(real_data, name):
    for folder in ("rte", "verbocean", "ppdb", "names"):
        real_data(folder)
    dev = load("corpus", "rte_dev").splits["dev"]
    pairs = [pair for topic in dev.topics for pair in topic.pairs()]
    judged = [
        (judgement.score, dev.gold.labels[pair.id] is Label.ENTAILMENT)
        for pair, judgement in zip(pairs, load("system", name).judge(pairs), strict=True)
        if not judgement.label
    ]

    def correct(threshold):
        return sum((score >= threshold) == entailed for score, entailed in judged)

    assert correct(THRESHOLDS[name]) >= max(map(correct, {score for score, _ in judged})) - len(pairs) / 500


def test_a_negation_is_shown_at_its_verb_alone(tacbench):
    answer = json.loads(tacbench("entail", "The dam did not break.", "The dam broke.", *BUNDLED, "--json"))
    assert {row["hypothesis"] for row in answer["evidence"] if "negation" in row["rule"]} == {"broke"}
