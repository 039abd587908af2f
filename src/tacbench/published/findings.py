"""Tests each of a paper's claims on each corpus that suits it and is here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from tacbench.errors import TacbenchError, Unavailable
from tacbench.evaluation.evaluation import Evaluation
from tacbench.published.attempts import Attempts
from tacbench.published.claims import Claim, Testbed, claims_of
from tacbench.published.contrasts import ClaimView
from tacbench.published.verdicts import Finding, corrected, found_on

Evaluate: TypeAlias = Callable[[Testbed, Sequence[Claim]], Evaluation]


@dataclass
class PaperFindings(Attempts):
    paper: str
    findings: list[Finding] = field(default_factory=list)
    evaluations: dict[object, Evaluation | None] = field(default_factory=dict)


def findings_of(paper: str, evaluate: Evaluate, only_stands_in: bool) -> PaperFindings:
    claims, found = claims_of(paper), PaperFindings(paper)

    def evaluation(claim: Claim, testbed: Testbed) -> Evaluation | None:
        """One serves all the claims that are alike in their setup."""
        if (key := (testbed.name, claim.setup)) not in found.evaluations:
            alike = [each for each in claims if each.setup == claim.setup and testbed in each.testbeds]
            found.evaluations[key] = found.attempt(
                claim.system, testbed.config, partial(evaluate, testbed, alike)
            )
        return found.evaluations[key]

    def finding(claim: Claim) -> Finding:
        by_corpus, reasons = {}, [f"Not run: {', '.join(each.name for each in claim.testbeds)}."]
        for testbed in claim.testbeds:
            try:
                if own := evaluation(claim, testbed):
                    by_corpus[testbed.name] = ClaimView(claim, own).contrasts()
            except TacbenchError as error:
                reasons.append(f"{testbed.name}: {error}")
                found.failures += [] if isinstance(error, Unavailable) else reasons[-1:]
        if by_corpus:
            tested = found_on(claim, by_corpus, () if only_stands_in else claim.own)
            return replace(tested, obstacle=" ".join(reasons[1:]))
        return Finding(claim, obstacle=claim.untestable or " ".join(reasons))

    found.findings = corrected([*map(finding, claims)])
    return found
