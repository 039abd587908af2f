"""Verdicts: the rule, the effects against direct sums and scipy, and the claims' files."""

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from scipy import stats

import tacbench as tb
from tacbench.errors import Unavailable
from tacbench.model import Corpus, Document, Gold, Split, Submission, Task, Topic
from tacbench.published import findings
from tacbench.published.claims import Claim, Side, claims_of
from tacbench.published.contrasts import Contrast
from tacbench.published.papers import papers
from tacbench.published.rerun import Rerun
from tacbench.scoring.estimate import Estimate

CLAIMS = [claim for paper in papers() for claim in claims_of(paper)]
TOPICS = 40


def claim(**keys):
    return Claim("paper", "It helps", "Table 1", **{"system": "ours", "measure": ("stated",), **keys})


@pytest.mark.parametrize(
    ("expect", "low", "high", "verdict"),
    [
        ("more", 0.1, 3, "holds"),
        ("more", -3, -0.1, "fails"),
        ("more", -0.1, 3, "inconclusive"),
        ("more", 0, 0, "inconclusive"),
        ("same", -0.9, 0.9, "holds"),
        ("same", 0.1, 0.9, "holds"),
        ("same", -3, 3, "inconclusive"),
        ("same", 1.1, 3, "fails"),
        ("same", -3, -1.1, "fails"),
        ("same", 0, 0, "inconclusive"),
        ("near", -0.9, 3, "holds"),
        ("near", -3, -1.1, "fails"),
    ],
)
def test_the_rule(expect, low, high, verdict):
    effect = Estimate((low + high) / 200, low / 100, high / 100)
    assert claim(expect=expect, margin=expect != "more").verdict(effect) == verdict


@pytest.fixture(scope="module")
def study():
    """Summaries that state their own scores: ours, a rival's and five entrants'."""
    random = np.random.default_rng(0)
    levels = {"ours": 0.5, "rival": 0.45, **{f"ID{n}": 0.3 + 0.06 * n for n in range(5)}}
    scores = pd.DataFrame({name: level + random.uniform(-0.2, 0.2, TOPICS) for name, level in levels.items()})
    topics = tuple(
        Topic(str(n), (Document("d", (str(n),)),), tags={"set": "AB"[n % 2]}) for n in range(TOPICS)
    )
    entrants = tuple(
        Submission(
            name,
            {str(n): str(score) for n, score in enumerate(scores[name])},
            {topic.id: {"grade": int(name[2]) ** 2} for topic in topics},
        )
        for name in scores.columns[2:]
    )
    gold = Gold(references={topic.id: {"A": "text"} for topic in topics}, submissions=entrants)
    systems = {name: lambda texts, _, own=scores[name]: str(own[int(texts[0])]) for name in ("ours", "rival")}
    metric = {"stated": lambda summaries, references, sources: list(map(float, summaries))}
    report = tb.compare(
        systems, Corpus(Task.SUMMARIZATION, {"test": Split(topics, gold)}), metric, submissions=True
    )
    return scores, report, lambda **keys: Contrast(claim(**keys), report.evaluations[0]).effect()


def test_an_effect_is_the_paired_difference_that_compare_gives(study):
    scores, report, effect = study
    (row,) = report.comparisons.query("variant == 'rival'").itertuples()
    assert effect(more=(Side(system="rival"),)) == pytest.approx((row.difference, row.low, row.high))
    assert row.difference == pytest.approx((scores.rival - scores.ours).mean())


def test_against_several_rows_the_weakest_gap_counts(study):
    scores, _, effect = study
    gaps = scores.ours.mean() - scores.iloc[:, 2:].mean()
    assert effect(less=(Side(rows="entrants"),)).value == pytest.approx(gaps.min())


def test_two_slices_get_about_welchs_interval(study):
    scores, _, effect = study
    a, b = scores.ours[::2], scores.ours[1::2]
    expected = a.mean() - b.mean(), *stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    found = effect(more=(Side(slice=("set", "A")),), less=(Side(slice=("set", "B")),))
    assert found == pytest.approx(expected, abs=0.004)


def test_a_claims_slice_applies_only_where_the_corpus_has_the_tag(study):
    scores, _, effect = study
    for tag, expected in (("set", scores.ours[1::2].mean()), ("genre", scores.ours.mean())):
        assert effect(slice=(tag, "B"), less=(Side(constant=10),)).value == pytest.approx(expected - 0.1)


def test_deviations_and_shares_get_about_the_bootstraps_interval(study):
    scores, _, effect = study

    def standing(rows):
        means = scores.to_numpy()[rows].mean(axis=0)
        return (means[0] - means[2:].mean()) / means[2:].std(ddof=1)

    def share(rows):
        return scores.ours.to_numpy()[rows].mean() / scores.rival.to_numpy()[rows].mean()

    zero, rows = (Side(constant=0),), np.arange(TOPICS)
    for figure, keys in (
        (standing, {"unit": "deviations"}),
        (share, {"more": (Side(share_of=Side(system="rival")),)}),
    ):
        low, high = stats.bootstrap((rows,), figure, n_resamples=2000, rng=0).confidence_interval
        assert effect(less=zero, **keys) == pytest.approx((figure(rows), low, high), abs=(high - low) / 10)


def test_a_correlation_is_over_the_entrants_means(study):
    scores, _, effect = study
    found = effect(unit="correlation", more=(Side(rows="entrants", correlated_with=("absent", "grade")),))
    assert found.value == pytest.approx(np.corrcoef(scores.iloc[:, 2:].mean(), np.arange(5) ** 2)[0, 1])


@pytest.mark.parametrize(
    ("here", "unchecked", "expected"),
    [
        ("own open", False, [("own", True), ("open", False)]),
        ("own open", True, [("own", False), ("open", False)]),
        ("open", False, [("open", False)]),
        ("", False, [("", False)]),
    ],
)
def test_only_the_papers_own_corpus_gives_a_reproduction(study, monkeypatch, here, unchecked, expected):
    tested = claim(own=("own",), open=("open",), less=(Side(constant=0),))
    monkeypatch.setattr(findings, "claims_of", lambda _: [tested])

    def evaluate(trial, _):
        if trial.corpus not in here.split():
            raise Unavailable("It is not here")
        return study[1].evaluations[0]

    rows = findings.findings_of("paper", evaluate, unchecked).rows
    assert [(row.corpus, row.is_reproduction) for row in rows] == expected
    assert rows[0].verdict == ("holds" if here else "untestable")


def test_every_claim_is_whole_and_names_settings_that_exist():
    for each in CLAIMS:
        assert bool(each.untestable) != bool(each.own or each.open), each.says
        assert bool(each.margin) == (each.expect != "more"), each.says
        assert each.untestable or each.more != each.less, each.says
    testable = [each for each in CLAIMS if each.open or "rte3" in each.own]
    assert len(testable) >= 40
    assert {each.paper for each in testable} == set(papers())
    systems = {name: tb.load_system(name) for name in {each.system for each in CLAIMS if each.system}}
    for each in CLAIMS:
        assert all(hasattr(systems[each.system], key) for s in each.sides for key in (*s.settings, *s.grid))


def test_reproduce_leads_with_verdicts_that_follow_from_the_runs(tacbench, monkeypatch, tmp_path):
    (baseline,) = (each for each in claims_of("ictgrasper") if each.says == "It beats the baseline")
    tested = [replace(baseline, own=("duc2007_update",), open=("sample_tac2010",)), claims_of("nii")[-1]]
    monkeypatch.setattr(findings, "claims_of", lambda _: tested)
    monkeypatch.setattr("tacbench.api.reproducing.rerun", lambda table, *_: Rerun(table))
    printed = tacbench("reproduce", "ictgrasper", "out=out")
    assert printed.startswith("ictgrasper: verdicts")
    assert "Untestable: Translated" in printed
    found = pd.read_csv(tmp_path / "out/claims.csv")
    assert list(found.columns[:7]) == ["paper", "claim", "corpus", "effect", "low", "high", "verdict"]
    ours = tb.load_system("ictgrasper", signatures=False)
    expected = tb.compare(["lead", ours], "sample_tac2010", splits="test").comparisons.iloc[0]
    assert list(found.iloc[0][["effect", "low", "high"]]) == pytest.approx(
        list(expected[["difference", "low", "high"]])
    )
    assert (found.source[0], found.verdict[1]) == ("other data, not a reproduction", "untestable")
    assert "In the paper" in (tmp_path / "out/charts/ictgrasper_forest.svg").read_text()
