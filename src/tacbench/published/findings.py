"""Tests each of a paper's claims on each corpus that suits it and is here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from tacbench.errors import TacbenchError, Unavailable
from tacbench.evaluation.evaluation import Evaluation
from tacbench.published.claims import Claim, Side, Verdict, claims_of
from tacbench.published.contrasts import Contrast
from tacbench.scoring.estimate import Estimate


class Trial(NamedTuple):
    """What the claims that are tested in one evaluation have in common."""

    system: str
    corpus: str  # with any settings
    also: tuple[str, ...]
    retune: bool


Evaluate: TypeAlias = Callable[[Trial, Sequence[Claim]], Evaluation]


@dataclass(frozen=True)
class Finding:
    claim: Claim
    corpus: str = ""  # with any settings; none if it is untestable
    effect: Estimate | None = None
    is_reproduction: bool = False  # the corpus is the paper's own
    reason: str = ""

    @property
    def verdict(self) -> Verdict:
        return self.claim.verdict(self.effect) if self.effect else Verdict.UNTESTABLE

    @property
    def corpus_name(self) -> str:
        """Without its settings, but with the task where a corpus has two: "wice search"."""
        name, *settings = self.corpus.split() or [""]
        return f"{name} search" if "corpus.task=search" in settings else name


@dataclass
class Findings:
    paper: str
    rows: list[Finding] = field(default_factory=list)
    evaluations: list[Evaluation] = field(default_factory=list)
    lacking: dict[str, str] = field(default_factory=dict)  # corpus: how to supply it, or what it needs
    failures: list[str] = field(default_factory=list)


def findings_of(paper: str, evaluate: Evaluate, only_stands_in: bool) -> Findings:
    """A claim that no corpus here can test has one row, which says why."""
    claims, found = claims_of(paper), Findings(paper)
    trials: dict[Trial, list[Claim]] = {}
    for claim in claims:
        for corpus in (*claim.own, *claim.open):
            trials.setdefault(Trial(claim.system, corpus, claim.also, claim.retune), []).append(claim)
    tried = {
        (finding.claim.says, trial.corpus): finding
        for trial, own in trials.items()
        for finding in _tried(trial, own, evaluate, found)
    }
    for claim in claims:
        rows = [tried[claim.says, corpus] for corpus in (*claim.own, *claim.open)]
        rows = [replace(row, is_reproduction=row.corpus in claim.own and not only_stands_in) for row in rows]
        reason = claim.untestable or " ".join(dict.fromkeys(row.reason for row in rows))
        found.rows += [row for row in rows if row.effect] or [Finding(claim, reason=reason)]
    return found


def rows_of(claims: Sequence[Claim]) -> dict[str, Side]:
    """The sides that need a system to be run, by their rows' names."""
    return {
        claim.row_name(side): side
        for claim in claims
        for side in claim.sides
        if not side.rows and side.constant is None
    }


def _tried(trial: Trial, claims: Sequence[Claim], evaluate: Evaluate, found: Findings) -> list[Finding]:
    name = trial.corpus.split()[0]

    def failed(claim: Claim, error: TacbenchError) -> Finding:
        found.failures.append(f"{trial.system} on {name}: {error}")
        return Finding(claim, trial.corpus, reason=f"It failed on {name}.")

    try:
        found.evaluations.append(evaluation := evaluate(trial, claims))
    except Unavailable as error:
        found.lacking[name] = str(error)
        return [Finding(claim, trial.corpus, reason=f"{name} cannot be run here.") for claim in claims]
    except TacbenchError as error:
        return [failed(claim, error) for claim in claims]
    found.failures += [f"{row} on {name}: {why}" for row, why in evaluation.failures.items()]

    def tested(claim: Claim) -> Finding:
        try:
            effect = Contrast(claim, evaluation).effect()
        except Unavailable as error:
            return Finding(claim, trial.corpus, reason=f"{name}: {error}")
        except TacbenchError as error:
            return failed(claim, error)
        is_idle = effect.low == effect.high == 0
        return Finding(claim, trial.corpus, effect, reason="No item here sets the two sides apart." * is_idle)

    return [tested(claim) for claim in claims]
