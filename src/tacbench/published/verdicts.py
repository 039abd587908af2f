"""From a paper's contrasts to its verdicts: one for each claim, and one on each corpus as its evidence."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from tacbench.evaluation.means import MEAN
from tacbench.published.claims import Claim
from tacbench.published.contrasts import Contrast, pooled
from tacbench.scoring.estimate import Estimate
from tacbench.scoring.figure import Figure
from tacbench.scoring.heterogeneity import heterogeneity_p
from tacbench.scoring.intervals import difference
from tacbench.scoring.significance import LEVEL, holm


class Verdict(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    INCONCLUSIVE = "inconclusive"
    UNTESTED = "untested"  # the switch changed no answer
    UNTESTABLE = "untestable"


@dataclass(frozen=True)
class Finding:
    """A claim on one corpus, or on the mean of those in `evidence`."""

    claim: Claim
    corpus: str = MEAN
    effect: Estimate | None = None
    is_idle: bool = False
    is_own: bool = False  # it rests on the paper's own corpora alone
    p: float = math.nan  # that the effect is at the end of the claim's range
    p_corrected: float = math.nan
    detectable: float = math.nan
    p_disagreement: float = math.nan  # among the corpora, corrected likewise
    evidence: Sequence["Finding"] = ()
    obstacle: str = ""  # why it is untestable, or lacks a corpus that is here

    @property
    def verdict(self) -> Verdict:
        """On few items an interval and an exact test may disagree, so a verdict needs both."""
        if self.is_idle or not self.effect:
            return Verdict.UNTESTED if self.is_idle else Verdict.UNTESTABLE
        (_, least, most), (low, high) = self.effect, self.claim.range
        if self.p_corrected < LEVEL and low < least and most < high:
            return Verdict.HOLDS
        is_outside = most < low or least > high
        return Verdict.FAILS if self.p_corrected < LEVEL and is_outside else Verdict.INCONCLUSIVE

    @property
    def corpora(self) -> list[str]:
        return [each.corpus for each in self.evidence] if self.corpus == MEAN else [self.corpus]

    @property
    def printed_effect(self) -> float | None:
        return self.claim.printed_effect(self.corpora[0] if len(self.corpora) == 1 else MEAN)

    @property
    def printed_size(self) -> str:
        if self.printed_effect is None or not self.effect or math.isnan(self.effect.low):
            return ""
        return "consistent" if self.effect.low <= self.printed_effect <= self.effect.high else "ruled out"

    @property
    def has_too_few_data(self) -> bool:
        """To tell the printed effect from the end of the claim's range, which is mostly 0."""
        printed = self.printed_effect
        return printed is not None and self.detectable > abs(printed - self.claim.nearest_end(printed)) > 0

    @property
    def corpora_disagree(self) -> bool:
        return self.p_disagreement < LEVEL

    @property
    def is_reproduction(self) -> bool:
        return self.is_own and not self.claim.substituted


def found_on(claim: Claim, by_corpus: Mapping[str, Sequence[Contrast]], own: Collection[str] = ()) -> Finding:
    """The mean over the corpora, not yet corrected."""
    by_gap = list(zip(*by_corpus.values(), strict=True))
    weakest = min(by_gap, key=lambda each: pooled(each).gap.value)
    return replace(
        _tested(claim, MEAN, [*map(pooled, by_gap)]),
        p_disagreement=heterogeneity_p([each.gap for each in weakest]),
        is_own=by_corpus.keys() <= set(own),
        evidence=[
            replace(_tested(claim, name, each), is_own=name in own) for name, each in by_corpus.items()
        ],
    )


def corrected(findings: Sequence[Finding]) -> list[Finding]:
    """By Holm's method. A corpus's row is corrected as if it were all the evidence on its claim."""

    def among_others(finding: Finding, place: int) -> Finding:
        others = [each.p for number, each in enumerate(findings) if number != place]
        disagreements = [each.p_disagreement for number, each in enumerate(findings) if number != place]
        return replace(
            finding,
            p_corrected=_holm(finding.p, others),
            p_disagreement=_holm(finding.p_disagreement, disagreements),
            evidence=[among_others(each, place) for each in finding.evidence],
        )

    return [among_others(finding, place) for place, finding in enumerate(findings)]


def _holm(p: float, others: Sequence[float]) -> float:
    return p if math.isnan(p) else holm([p, *(each for each in others if not math.isnan(each))])[0]


def _tested(claim: Claim, corpus: str, contrasts: Sequence[Contrast]) -> Finding:
    """It holds only by all its gaps (Berger's intersection-union test), and fails by any (Bonferroni's)."""
    if all(each.is_idle for each in contrasts):
        return Finding(claim, corpus, Estimate(0, math.nan, math.nan), is_idle=True)
    gaps, (low, high) = [difference(each.more, each.less) for each in contrasts], claim.range
    inside, outside = list[float](), list[float]()
    for contrast, gap in zip(contrasts, gaps, strict=True):
        end = claim.nearest_end(gap.estimate.value)
        p = difference(contrast.gap, Figure(end, {})).p if end else gap.p
        (inside if low < gap.estimate.value < high else outside).append(1.0 if math.isnan(p) else p)
    p = min(1.0, len(gaps) * min(outside)) if outside else max(inside)
    weakest, ends = min(gaps, key=lambda gap: gap.estimate.value), np.min([gap.estimate for gap in gaps], 0)
    *effect, detectable = (np.tanh if claim.unit == "correlation" else np.array)([*ends, weakest.detectable])
    return Finding(claim, corpus, Estimate(*map(float, effect)), p=p, detectable=float(detectable))
