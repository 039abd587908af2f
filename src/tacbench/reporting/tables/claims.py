"""The verdicts on the papers' claims: in brief, with their effects, and as forest plots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from tacbench.published.claims import Claim, Verdict
from tacbench.published.findings import Finding, Findings
from tacbench.reporting.render.plots import Intervals, Mark
from tacbench.reporting.tables.reproduction import changed_settings
from tacbench.reporting.tables.table import Column, Table, filled_table
from tacbench.scoring.estimate import Estimate

CLAIM_COLUMNS = (
    *("paper", "claim", "corpus", "effect", "low", "high", "verdict", "source", "reason"),
    *("unit", "margin", "printed_effect", "printed", "where"),
)
RULE = (
    "A claim holds if its effect's whole 95% interval lies where the claim says, and fails if none of it "
    "does. Each verdict stands alone, with no correction for their number."
)
SOURCES = "* The paper's own corpus. Every other verdict is from other data, and is not a reproduction."
LARGE = 0.1
CLAIM = Column("claim", "Claim")


def claim_rows(findings: Findings) -> Iterator[dict[str, object]]:
    """Points are fractions of 1, as in `scores.csv`."""
    for finding in findings.rows:
        claim, source = (
            finding.claim,
            "the paper's corpus" if finding.is_reproduction else "other data, not a reproduction",
        )
        yield {
            **{"paper": claim.paper, "claim": claim.says, "corpus": finding.corpus_name},
            **(dict(zip(("effect", "low", "high"), finding.effect, strict=True)) if finding.effect else {}),
            **{
                "verdict": str(finding.verdict),
                "source": finding.effect and source,
                "reason": finding.reason,
            },
            **{"unit": claim.unit, "margin": claim.margin / claim.scale or None, "where": claim.where},
            **{"printed_effect": claim.printed_effect(finding.corpus), "printed": claim.printed},
        }


def verdicts_table(findings: Findings) -> Table:
    """A row for each claim, with the corpora under their verdicts."""
    rows, notes = [], []
    for claim, own in _by_claim(findings):
        corpora = {
            str(v): ", ".join(_corpus(each) for each in own if each.verdict is v) or None for v in Verdict
        }
        if own[0].effect:
            rows.append({"claim": claim.says, **corpora})
        else:
            notes.append(f"Untestable: {claim.says}. {own[0].reason}")
    columns = [CLAIM, *(Column(str(verdict), f"{verdict.title()} on") for verdict in Verdict)]
    notes += changed_settings(findings.evaluations)
    return filled_table(f"{findings.paper}_verdicts", f"{findings.paper}: verdicts", columns, rows, notes)


def tally(papers: Sequence[Findings]) -> str:
    claims = [{row.verdict for row in own} for findings in papers for _, own in _by_claim(findings)]
    tested = [verdicts for verdicts in claims if Verdict.UNTESTABLE not in verdicts]
    kinds = Counter((Verdict.HOLDS in verdicts, Verdict.FAILS in verdicts) for verdicts in tested)
    return (
        f"{len(tested)} of {len(claims)} claims tested: "
        f"{kinds[True, False]} hold on some corpus and fail on none, "
        f"{kinds[False, True]} fail on some and hold on none, {kinds[True, True]} do both, "
        f"and {kinds[False, False]} are inconclusive on all."
    )


def effects_table(findings: Findings) -> Table:
    rows = []
    for claim, own in _by_claim(findings):
        margin = {"more": "", "same": f"within {claim.margin:g} of 0", "near": f"above -{claim.margin:g}"}
        about = {"claim": claim.says, "where": claim.where, "printed": claim.printed or None}
        about |= {
            "range": margin[claim.expect] or None,
            "unit": None if claim.unit == "points" else claim.unit,
        }
        rows += [
            (about if finding is own[0] else {})
            | {"corpus": _corpus(finding), "verdict": str(finding.verdict), "reason": finding.reason or None}
            | {"effect": finding.effect and _in_points(finding.effect, claim)}
            for finding in own
        ]
    columns = [CLAIM, Column("corpus", "Corpus"), Column("effect", "Effect", "points")]
    columns += [
        Column(key, key.title()) for key in ("verdict", "unit", "range", "printed", "where", "reason")
    ]
    notes = [
        "Effects are in points, and the claim is that they are above 0, unless Unit or Range says otherwise.",
        *(f"Not run: {why}" for why in dict.fromkeys(findings.lacking.values())),
        *(f"Failed: {failure}" for failure in dict.fromkeys(findings.failures)),
    ]
    return filled_table(f"{findings.paper}_effects", f"{findings.paper}: effects", columns, rows, notes)


def forest_plots(findings: Findings) -> dict[str, Intervals]:
    """By the stems of their files. Large effects, and those in other units, would flatten the rest."""
    marks: dict[tuple[str, str], list[Mark]] = {("points", ""): []}
    for claim, own in _by_claim(findings):
        effects = [(each, _in_points(each.effect, claim)) for each in own if each.effect]
        is_large = any(abs(effect.value) > LARGE for _, effect in effects)
        kind = claim.unit if claim.unit != "points" else "large" * is_large
        marks.setdefault((claim.unit, kind), []).extend(
            Mark(
                f"{claim.says}: " * (each is own[0]) + _corpus(each),
                effect,
                each.verdict is not Verdict.INCONCLUSIVE,
                claim.printed_effect(each.corpus),
            )
            for each, effect in effects
        )
    return {
        f"{findings.paper}_forest_{kind}".rstrip("_"): Intervals(
            f"{findings.paper}: effects{f' ({kind})' * bool(kind)}",
            f"In {unit}; grey is inconclusive",
            "points",
            own,
        )
        for (unit, kind), own in marks.items()
        if own
    }


def _in_points(effect: Estimate, claim: Claim) -> Estimate:
    """The style `points` multiplies by 100, which only a fraction of 1 needs."""
    return Estimate(*(figure * claim.scale / 100 for figure in effect))


def _by_claim(findings: Findings) -> list[tuple[Claim, list[Finding]]]:
    return [(claim, list(own)) for claim, own in groupby(findings.rows, lambda finding: finding.claim)]


def _corpus(finding: Finding) -> str:
    return finding.corpus_name + "*" * finding.is_reproduction
