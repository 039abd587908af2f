"""Verdicts: the rules, the effects against direct sums and scipy, and the claims' files."""

import dataclasses
import math

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from scipy import stats

import tacbench as tb
from tacbench.api.loading import named
from tacbench.errors import TacbenchError, Unavailable
from tacbench.model import Corpus, Document, Gold, Split, Submission, Task, Topic
from tacbench.published import claims, findings
from tacbench.published.claims import Claim, Operand, claims_of
from tacbench.published.contrasts import ClaimView, Contrast
from tacbench.published.papers import papers
from tacbench.published.rerun import Rerun
from tacbench.published.verdicts import corrected, found_on
from tacbench.scoring.figure import jackknife
from tacbench.support.locations import CONF

CLAIMS = {each.says: each for paper in papers() for each in claims_of(paper)}
TOPICS = 40
NOISE = stats.norm.ppf((np.arange(TOPICS) + 0.5) / TOPICS)  # its mean has an interval of ± 0.32
ZERO = (Operand(constant=0),)


def claim(**keys):
    return Claim("paper", "It helps", "Table 1", **{"system": "ours", "measure": ("stated",), **keys})


def on(tested, evaluation):
    return corrected([found_on(tested, {"corpus": ClaimView(tested, evaluation).contrasts()})])[0]


def gaining(points, corpus="a"):
    """One side gains these points on the other, topic by topic."""

    def figure(scores):
        counts = {"sum": scores, "n": np.ones(len(scores))}
        return jackknife(counts, lambda c: {"m": c["sum"] / c["n"]}, np.arange(len(scores)), corpus)["m"]

    return Contrast(figure(0.5 + np.array(points) / 100), figure(np.full(len(points), 0.5)))


def finding(points, **keys):
    return found_on(claim(**keys), {"a": [gaining(points)]})


@pytest.mark.parametrize(
    ("expect", "gain", "verdict"),
    [
        ("more", 0.4, "holds"),
        ("more", -0.4, "fails"),
        ("more", 0.3, "inconclusive"),
        ("same", 0, "holds"),
        ("same", 0.6, "holds"),
        ("same", 0.8, "inconclusive"),
        ("same", -0.8, "inconclusive"),
        ("same", 1.4, "fails"),
        ("same", -1.4, "fails"),
        ("near", -0.6, "holds"),
        ("near", 5, "holds"),
        ("near", -1.4, "fails"),
    ],
)
def test_the_rule(expect, gain, verdict):
    assert corrected([finding(gain + NOISE, expect=expect, margin=expect != "more")])[0].verdict == verdict


def test_equivalence_has_the_p_of_two_one_sided_tests():
    points = 0.5 + NOISE
    sides = [
        stats.ttest_1samp(points, end, alternative=way).pvalue for end, way in ((-1, "greater"), (1, "less"))
    ]
    assert finding(points, expect="same", margin=1).p == pytest.approx(2 * max(sides))


def test_on_few_topics_the_exact_test_can_overrule_the_interval():
    (found,) = corrected([finding([2.0, 2.1, 1.9, 2.2])])
    assert found.effect.low > 0 and found.p == pytest.approx(2 / 16, abs=0.02)
    assert found.verdict == "inconclusive"


def test_a_papers_claims_are_corrected_together_and_those_not_tested_do_not_count():
    weak, idle = finding(0.36 + NOISE), found_on(claim(), {"a": [gaining(NOISE * 0)._replace(is_idle=True)]})
    assert [each.verdict for each in corrected([weak, idle, idle])] == ["holds", "untested", "untested"]
    first, *_ = corrected([weak, finding(NOISE), finding(-NOISE)])
    assert first.p_corrected == first.evidence[0].p_corrected == pytest.approx(3 * weak.p)
    assert first.verdict == first.evidence[0].verdict == "inconclusive"


def test_corpora_weigh_alike_and_together_show_what_neither_does():
    small, large = 0.3 + NOISE, 0.25 + 2 * np.tile(NOISE, 5)
    (found,) = corrected([found_on(claim(), {"a": [gaining(small)], "b": [gaining(large, "b")]})])
    error = math.hypot(stats.sem(small), stats.sem(large)) / 2
    assert np.array(found.effect) * 100 == pytest.approx(
        0.275 + np.array([0, -1.98, 1.98]) * error, abs=0.002
    )
    assert [each.verdict for each in (found, *found.evidence)] == ["holds", "inconclusive", "inconclusive"]
    assert not found.corpora_disagree


def test_disagreement_is_welchs_test():
    gains = {"a": 1 + NOISE, "b": 3 * NOISE[::4], "c": NOISE[5:] - 0.3}
    found = found_on(claim(), {name: [gaining(own, name)] for name, own in gains.items()})
    assert found.corpora_disagree
    assert found.p_disagreement == pytest.approx(stats.f_oneway(*gains.values(), equal_var=False).pvalue)


def test_against_several_rivals_each_gap_is_pooled_before_the_least_is_taken():
    by_corpus = {
        name: [gaining(gain + NOISE, name) for gain in gains]
        for name, gains in (("a", (3, -1)), ("b", (-1, 3)))
    }
    (found,) = corrected([found_on(claim(), by_corpus)])
    assert (found.verdict, found.effect.value) == ("holds", pytest.approx(0.01))
    assert [each.verdict for each in found.evidence] == ["fails", "fails"]
    one = found_on(claim(), {"a": by_corpus["a"][1:]})
    assert found.evidence[0].p == pytest.approx(2 * one.p)


@pytest.mark.parametrize(
    ("printed", "size", "too_few"),
    [((11.55,), "ruled out", False), ((0.2,), "consistent", True), ((), "", False)],
)
def test_the_printed_size_is_tested_too(printed, size, too_few):
    found = finding(NOISE, effect=printed)
    assert (found.printed_size, found.has_too_few_data) == (size, too_few)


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
    return scores, report, lambda **keys: on(claim(**keys), report.evaluations[0]).effect


def test_an_effect_is_the_paired_difference_that_compare_gives(study):
    scores, report, effect = study
    (row,) = report.comparisons.query("variant == 'rival'").itertuples()
    assert effect(more=(Operand(system="rival"),)) == pytest.approx((row.difference, row.low, row.high))
    assert row.difference == pytest.approx((scores.rival - scores.ours).mean())


def test_against_several_rows_the_weakest_gap_counts(study):
    scores, _, effect = study
    gaps = scores.ours.mean() - scores.iloc[:, 2:].mean()
    assert effect(less=(Operand(rows="entrants"),)).value == pytest.approx(gaps.min())


def test_a_corpus_without_entrants_still_has_the_papers_system_to_beat():
    tested = CLAIMS["Human summaries beat every system"]
    rows = {"pkutm_summ": "lead", "pkutm_summ similarity=asymmetric": "lead"}
    corpus = tb.load_corpus("sample_tac2010")
    split = corpus.splits["test"]
    bare = dataclasses.replace(split, gold=Gold(references=split.gold.references))
    report = tb.compare(rows, dataclasses.replace(corpus, splits={"test": bare}), submissions=True)
    assert len(ClaimView(tested, report.evaluations[0]).contrasts()) == 2


def test_two_slices_get_about_welchs_interval(study):
    scores, _, effect = study
    a, b = scores.ours[::2], scores.ours[1::2]
    expected = a.mean() - b.mean(), *stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    found = effect(more=(Operand(slice=("set", "A")),), less=(Operand(slice=("set", "B")),))
    assert found == pytest.approx(expected, abs=0.004)


def test_a_claims_slice_applies_only_where_the_corpus_has_the_tag(study):
    scores, _, effect = study
    for tag, expected in (("set", scores.ours[1::2].mean()), ("genre", scores.ours.mean())):
        assert effect(slice=(tag, "B"), less=(Operand(constant=10),)).value == pytest.approx(expected - 0.1)


def test_deviations_and_shares_get_about_the_bootstraps_interval(study):
    scores, _, effect = study

    def standing(rows):
        means = scores.to_numpy()[rows].mean(axis=0)
        return (means[0] - means[2:].mean()) / means[2:].std(ddof=1)

    def share(rows):
        return scores.ours.to_numpy()[rows].mean() / scores.rival.to_numpy()[rows].mean()

    rows = np.arange(TOPICS)
    for figure, keys in (
        (standing, {"unit": "deviations"}),
        (share, {"more": (Operand(share_of=Operand(system="rival")),)}),
    ):
        low, high = stats.bootstrap((rows,), figure, n_resamples=2000, rng=0).confidence_interval
        assert effect(less=ZERO, **keys) == pytest.approx((figure(rows), low, high), abs=(high - low) / 10)


def test_unequal_slices_are_not_shuffled_as_if_they_were_paired():
    scores = np.r_[0.5 + NOISE / 10, 0.56 + NOISE[2::8] / 10]
    topics = tuple(
        Topic(str(n), (Document("d", (str(n),)),), tags={"set": "AB"[n >= TOPICS]})
        for n in range(len(scores))
    )
    split = Split(topics, Gold(references={topic.id: {"A": "text"} for topic in topics}))
    metric = {"stated": lambda summaries, references, sources: list(map(float, summaries))}
    ours = {"ours": lambda texts, _: str(scores[int(texts[0])])}
    (evaluation,) = tb.compare(ours, Corpus(Task.SUMMARIZATION, {"test": split}), metric).evaluations
    found = on(claim(more=(Operand(slice=("set", "B")),), less=(Operand(slice=("set", "A")),)), evaluation)
    assert found.p == pytest.approx(
        stats.ttest_ind(scores[:TOPICS], scores[TOPICS:], equal_var=False).pvalue, abs=0.08
    )
    assert (found.effect.low < 0) == (found.p > 0.05)


def test_a_correlation_is_over_the_entrants_means(study):
    scores, _, effect = study
    more = (Operand(rows="entrants", correlated_with=("absent", "grade")),)
    found = effect(unit="correlation", more=more, less=ZERO)
    assert found.value == pytest.approx(np.corrcoef(scores.iloc[:, 2:].mean(), np.arange(5) ** 2)[0, 1])
    assert -1 < found.low < found.value < found.high < 1


def test_only_the_same_answers_are_untested_and_not_the_same_score():
    frame = pd.DataFrame(
        {"text": list("abcd"), "hypothesis": "h", "label": ["entailment", "no_entailment"] * 2}
    )
    systems = {
        "ours": lambda text, _: "unknown",
        "twin": lambda text, _: "unknown",
        "other": lambda text, _: "entailment" if text in "ab" else "unknown",
    }
    (evaluation,) = tb.compare(systems, tb.read_pairs(frame)).evaluations
    found = [
        on(claim(measure=("accuracy",), less=(Operand(system=n),)), evaluation) for n in ("twin", "other")
    ]
    assert [(each.verdict, each.effect.value) for each in found] == [("untested", 0), ("inconclusive", 0)]


@pytest.mark.parametrize(
    ("here", "keys", "unchecked", "starred"),
    [
        ("rte3 rte1", {}, False, {"mean": False, "rte3": True, "rte1": False}),
        ("rte3", {}, False, {"mean": True, "rte3": True}),
        ("rte3", {}, True, {"mean": False, "rte3": False}),
        ("rte3", {"substitutes": {"dirt": "PPDB for DIRT"}}, False, {"mean": False, "rte3": False}),
        ("", {}, False, {"mean": False}),
    ],
)
def test_only_the_papers_corpus_and_resource_give_a_reproduction(
    study, monkeypatch, here, keys, unchecked, starred
):
    less = (Operand(constant=0, settings={"dirt": False}),)
    monkeypatch.setattr(
        findings, "claims_of", lambda _: [claim(own=("rte3",), tasks=("pairs",), less=less, **keys)]
    )

    def evaluate(testbed, _):
        if testbed.name not in here.split():
            raise Unavailable("It is not here")
        return study[1].evaluations[0]

    paper = findings.findings_of("paper", evaluate, unchecked)
    (found,) = paper.findings
    assert {each.corpus: each.is_reproduction for each in (found, *found.evidence)} == starred
    assert found.verdict == ("holds" if here else "untestable")


@pytest.mark.parametrize(
    ("says", "corpora"),
    [
        ("WordNet raises accuracy", "rte3 rte1 rte2"),
        ("Of the three labels, it is best on entailment", "rte3_3way"),
        ("Named entities raise F1", "rte1 rte2 rte3 propsegment"),
        ("Coreference raises F1", "propsegment contractnli wice search"),
        ("It beats the baseline", "multiling2011 squality"),
        ("On RTE-3, it is best on QA pairs", "rte3"),
    ],
)
def test_which_open_corpora_suit_a_claim(says, corpora):
    found = [each.name for each in CLAIMS[says].testbeds if not named("corpus", each.config).licensed]
    assert " ".join(found) == corpora


def test_every_corpus_is_described_or_has_a_reason_not_to_be():
    users_own, samples = {"jsonl", "references", "rte_pairs", "rte_search"}, set(CONF.glob("corpus/sample_*"))
    other_tasks = {"duc2004_task1", "duc2004_task5", "multiling2011_repetition", "rte_dev"}
    configs = {file.stem for file in set(CONF.glob("corpus/[a-z]*.yaml")) - samples} - users_own - other_tasks
    assert {each.config for each in claims.testbeds().values()} == configs


def test_every_claim_is_whole_and_names_settings_that_exist():
    for each in CLAIMS.values():
        assert bool(each.untestable) != bool(each.testbeds), each.says
        assert bool(each.margin) == (each.expect != "more"), each.says
        assert each.untestable or each.more != each.less, each.says
        for own in (claims.testbeds()[name] for name in each.own):
            assert each.needs <= own.shape and own.task in (each.tasks or [own.task]), each.says
        keys = {key for operand in each.operands for key in (*operand.settings, *operand.grid)}
        assert not keys or keys <= named("system", each.system).settings.keys(), each.says
    for paper in papers():
        moved = {key for each in claims_of(paper) for operand in each.operands for key in operand.settings}
        assert claims_of(paper)[0].substitutes.keys() <= moved


@pytest.fixture
def on_samples(monkeypatch):
    """Gives a paper these claims, on the samples alone, and runs no table."""
    monkeypatch.setattr("tacbench.api.reproducing.rerun", lambda table, *_: Rerun(table))
    samples = {
        name: claims.Testbed(name, task, frozenset(), name, name, settings)
        for name, task, settings in (
            ("sample_tac2010", "summarization", {}),
            ("sample_rte5", "pairs", {"ways": 2}),
        )
    }
    monkeypatch.setattr(claims, "testbeds", lambda: samples)

    def give(*names):
        tested = [replace(CLAIMS[says], own=(), needs=frozenset()) for says in names]
        monkeypatch.setattr(findings, "claims_of", lambda _: tested)

    return give


def test_reproduce_leads_with_verdicts_that_follow_from_the_runs(tacbench, on_samples, tmp_path):
    on_samples("It beats the baseline", "Translated sentences read worse than English ones")
    assert tacbench("reproduce", "ictgrasper", "out=out", "charts=[pdf]").startswith("ictgrasper: verdicts")
    found = pd.read_csv(tmp_path / "out/claims.csv")
    assert list(found.columns[:7]) == ["paper", "claim", "corpus", "effect", "low", "high", "verdict"]
    assert list(found.corpus) == ["mean", "sample_tac2010", "mean"]
    ours = tb.load_system("ictgrasper", signatures=False)
    expected = tb.compare(["lead", ours], "sample_tac2010", splits="test").comparisons.iloc[0]
    assert list(found.iloc[0][["effect", "low", "high", "p", "detectable"]]) == pytest.approx(
        list(expected[["difference", "low", "high", "p", "detectable"]])
    )
    assert (found.source[0], found.verdict[2]) == ("other data, not a reproduction", "untestable")
    assert "In the paper" in (tmp_path / "out/charts/ictgrasper_forest.svg").read_text()
    assert (tmp_path / "out/charts/ictgrasper_forest.pdf").exists()


def test_a_claim_on_recall_keeps_the_threshold_and_one_on_f1_tunes_it_again(on_samples):
    on_samples(
        "A rule for each pair of word classes raises precision",
        "Named entities raise F1",
        "Without named entities, recall falls",
    )
    changes = {"verbocean": False, "senses": 1}
    found = tb.reproduce("pkutm", settings={f"system.{key}": value for key, value in changes.items()}).claims
    full = tb.load_system("pkutm_rte", **changes)
    rows = [row for row in tb.ablations(full) if row.change in ("", "ner", "class_rules")]
    effects = []
    for switch, measure, retune in (
        ("class_rules", "precision", False),
        ("ner", "f1", True),
        ("ner", "recall", False),
    ):
        report = tb.compare(
            rows,
            tb.load_corpus("sample_rte5", ways=2),
            measure="entailment_f1",
            measures=f"entailment_{measure}",
            retune=retune,
        )
        gaps = report.comparisons.query(f"split == 'test' and measure == 'entailment_{measure}'")
        effects.append(-gaps[gaps.variant.str.endswith(f"no {switch}")].difference.item())
    assert list(found.query("corpus == 'mean'").effect) == pytest.approx(effects)


def test_the_findings_make_a_table_for_a_paper(on_samples):
    on_samples("It beats the baseline", "Signature terms raise ROUGE-2")
    report = tb.reproduce("ictgrasper")
    assert "Signature terms" in report.to_latex() and "Holm" in report.to_latex()
    text = report.to_markdown(
        rows="It beats the baseline",
        columns=["claim", "effect"],
        names={"It beats the baseline": "Lead", "effect": "Gain"},
        digits=0,
        intervals=False,
    )
    (header, _, row) = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if "|" in line
    )
    assert (header, row) == (["Claim", "Gain"], ["Lead", f"{100 * report.claims.effect[0]:+.0f}"])
    for choice in ({"rows": "It wins"}, {"columns": "size"}, {"against": "lead"}):
        with pytest.raises(TacbenchError):
            report.to_latex(**choice)
