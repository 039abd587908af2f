"""`explain` counts errors by their causes."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tacbench as tb
from tacbench.model import Judgement, Label, Link
from tacbench.reporting.explanation.causes import SEVERAL, Causes

PAIRS = """id,text,hypothesis,label
hit,The firm bought a farm.,The firm purchased a farm.,YES
alarm,A farm bought the firm.,The firm purchased a farm.,NO
verb,The dam stands.,The dam collapsed.,YES
name,The envoy visited the capital.,The envoy visited Lima.,YES
other name,The envoy visited Oslo.,The envoy visited Lima.,NO
far,Rain fell.,The harvest spoiled.,YES
"""
SETTINGS = {"verbocean": False, "threshold": 0.9}
CAUSES = {
    ("miss", "unmatched verb"): (1, 0),
    ("miss", "veto: unmatched name"): (1, 1),
    ("miss", SEVERAL): (1, 0),
    ("false_alarm", "exact"): (1, 1),
    ("false_alarm", "WordNet"): (1, 1),
    ("false_alarm", "WordNet: synonym"): (1, 1),
}


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tb.read_pairs(tmp_path / "pairs.csv")


def counts(rows):
    return {(row["error"], row["cause"]): (int(row["count"]), int(row["correct"])) for row in rows}


def test_each_cause_has_its_errors_and_its_correct_answers(corpus):
    report = tb.explain(tb.load_system("pkutm_rte", **SETTINGS), corpus)
    assert counts(report.causes.to_dict("records")) == CAUSES
    assert "It vetoes 1 of the 4 that the gold has as entailed (25%)" in repr(report)
    (row,) = report.evidence.query("id == 'alarm' and resource == 'WordNet'").itertuples()
    assert (row.gold, row.answer, row.hypothesis, row.text) == (
        "no_entailment",
        "entailment",
        "purchased",
        "bought",
    )


def test_the_command_writes_the_frames(corpus, tacbench, tmp_path):
    settings = [f"system.{key}={value}" for key, value in SETTINGS.items()]
    tacbench("explain", "system=pkutm_rte", *settings, "corpus=rte_pairs", "corpus.test=pairs.csv", "out=why")
    causes, evidence = (
        [*csv.DictReader((tmp_path / f"why/{name}.csv").read_text().splitlines())]
        for name in ("causes", "evidence")
    )
    assert counts(causes) == CAUSES
    assert [row["rule"] for row in evidence if row["id"] == "verb"] == ["exact", "unmatched"]


def test_flips_are_counted_by_the_cause_in_the_run_that_errs(corpus):
    full, bare = (
        tb.load_system("pkutm_rte", **SETTINGS, wordnet=on, world_knowledge=on) for on in (True, False)
    )
    flips = tb.explain(full, corpus, against=bare).flips
    assert flips.variant.nunique() == 2
    assert flips.drop(columns="variant").values.tolist() == [
        *(["false_alarm", cause, 1] for cause in ("WordNet", "WordNet: synonym", "exact")),
        ["miss", "unmatched verb", 1],
    ]


def test_a_function_has_no_evidence_but_its_errors_are_counted(corpus):
    report = tb.explain(lambda text, hypothesis: "firm" in text, corpus)
    assert report.evidence.empty
    assert report.causes.groupby("error")["count"].sum().to_dict() == {"miss": 3, "false_alarm": 1}


def test_each_fold_is_read_at_its_own_threshold():
    """A hit that only an exact match supports always flips without it."""
    words = ["cats", "dogs", "owls", "bats"]
    rows = [
        {"text": " ".join([*words[:found], str(row)]), "hypothesis": " ".join(words), "label": label}
        for row, (found, label) in enumerate(zip([4, 3, 2, 2, 1, 3, 4, 1, 2, 3], "YNYNNYYNYY", strict=True))
    ]
    rows = [row | {"label": {"Y": "YES", "N": "NO"}[row["label"]]} for row in rows]
    report = tb.explain("overlap", tb.read_pairs(rows))
    accepted = report.evidence.query("answer == 'entailment'").id.nunique()
    (row,) = report.causes.query("error == 'false_alarm'").to_dict("records")
    assert (row["cause"], row["count"] + row["correct"]) == ("same stem", accepted)


LINKS = st.sampled_from(
    [
        Link("a", "a", "exact", "", 1.0, "noun"),
        Link("b", "c", "synonym", "WordNet", 0.7, "noun"),
        Link("d", "", "unmatched", "", 0.0, "noun"),
        Link("e", "", "unmatched", "", 0.0, "verb"),
    ]
)


@given(st.lists(LINKS, min_size=1, max_size=8), st.floats(0.01, 0.99).map(lambda cut: round(cut, 2) + 0.0003))
def test_a_cause_is_what_flips_the_answer_when_it_is_scored_again(links, threshold):
    def accepts(changed=(), value=0):
        return sum(value if link in changed else link.value for link in links) / len(links) >= threshold

    groups = {
        "exact": [link for link in links if link.rule == "exact"],
        **{name: [link for link in links if link.resource] for name in ("WordNet", "WordNet: synonym")},
        **{
            f"unmatched {kind}": [k for k in links if not k.text and k.kind == kind]
            for kind in ("noun", "verb")
        },
    }
    flipping = {name for name, own in groups.items() if accepts(own, not accepts()) != accepts()}
    judgement = Judgement(sum(link.value for link in links) / len(links), None, tuple(links))
    causes = Causes([judgement])
    assert causes.are_exact
    assert set(causes.of(judgement, threshold)) == (flipping or {SEVERAL})


def test_a_match_that_only_prevents_a_veto_decides():
    words = [Link(word, word, "exact", kind="noun") for word in "abc"]
    hit = Judgement(1.0, None, (*words, Link("Lima", "Lima", "exact", "coreference", kind="name")))
    vetoed = Judgement(0.0, Label.UNKNOWN, (Link("Oslo", "", "veto: unmatched", "", 0, "name"),))
    assert "coreference" not in Causes([hit]).of(hit, 0.5)
    assert "coreference" in Causes([hit, vetoed]).of(hit, 0.5)
