"""A subclass adds a switchable component to a built-in system, through public methods."""

from dataclasses import dataclass

import pytest

import tacbench as tb
from tacbench.entailment.rules.words import pair_rule
from tacbench.systems import PkutmRte, Uaic

NO_DOWNLOADS = {
    PkutmRte: {"verbocean": False},
    Uaic: {"dirt": False, "contradiction": False, "first_names": False},
}


@pytest.mark.parametrize("base", NO_DOWNLOADS)
def test_a_new_rule_is_named_in_the_evidence_and_ablated(base):
    @dataclass(frozen=True)
    class WithJargon(base):
        switches = ("jargon",)
        threshold = 0.9
        jargon: bool = True

        def rules(self):
            rules = super().rules()
            if self.jargon:
                rules["word"].append(pair_rule([("Outage", "incident")], "jargon"))
            return rules

    rows = [
        {"text": "The outage ended.", "hypothesis": "The incident ended.", "label": "entailment"},
        {"text": "The outage ended.", "hypothesis": "The picnic ended.", "label": "no_entailment"},
    ]
    corpus = tb.read_pairs(rows)
    system = WithJargon(**NO_DOWNLOADS[base])
    pairs = list(corpus.splits["test"].topics[0].pairs())
    assert system.judge(pairs)[0].evidence[0][:5] == ("incident", "outage", "word pair", "jargon", 1)
    assert not base(**NO_DOWNLOADS[base]).judge(pairs)[0].evidence[0].text
    scores = tb.compare(tb.ablations(system), corpus).scores
    accuracy = scores[scores.measure == "accuracy"].value
    assert len(accuracy) == 2 and accuracy.iloc[0] > accuracy.iloc[1]
