"""An entailment run's decisions with their evidence, and its errors counted by their causes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from tacbench.evaluation.decisions import Decision, decisions
from tacbench.evaluation.evaluate import judged_again
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.results import Result
from tacbench.model import Judgement, Label, Link, PairId
from tacbench.reporting.explanation.causes import SCORE, Causes

MISS, FALSE_ALARM = "miss", "false_alarm"
CAUSE_COLUMNS = ("error", "cause", "count", "correct")
FLIP_COLUMNS = ("variant", "error", "cause", "count")
EVIDENCE_COLUMNS = ("id", "gold", "answer", "score", *Link._fields)


class Study:
    """A run keeps no evidence, so its system is asked again, once about each topic that is needed."""

    def __init__(self, evaluation: Evaluation, result: Result) -> None:
        self.evaluation, self.result, self.outcome = evaluation, result, result.outcomes[0]
        self._judgements: dict[PairId, Judgement] = {}
        self._asked: set[str] = set()

    @cached_property
    def decisions(self) -> dict[str, Decision]:
        return decisions(self.outcome)

    def judgements(self, topics: Iterable[str]) -> dict[PairId, Judgement]:
        """At least those of these topics."""
        if new := set(topics) - self._asked:
            self._judgements |= {
                pair.id: own for pair, own in judged_again(self.evaluation, self.outcome, new)
            }
            self._asked |= new
        return self._judgements

    @cached_property
    def all_judgements(self) -> dict[PairId, Judgement]:
        return self.judgements(self.outcome.items.places)

    @cached_property
    def reading(self) -> Causes:
        return Causes(self.all_judgements.values())

    def causes_of(self, decision: Decision) -> list[str]:
        if judgement := self.all_judgements.get(decision.id):
            return self.reading.of(judgement, self._thresholds[decision.id.topic])
        if decision.score is not None:
            return [SCORE]
        if decision.answer is None:
            return ["no answer"]
        return ["the label" if self.outcome.run.is_outside else "not retrieved, or no answer"]

    @cached_property
    def causes(self) -> list[tuple[str, str, int, int]]:
        """Beside its misses stand a cause's right rejections, and beside its false alarms its hits."""
        wrong, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for decision in self.decisions.values():
            if decision.gold is not None:
                error, tally = risk(decision), wrong if is_error(decision) else right
                tally.update([(error, cause) for cause in self.causes_of(decision)])
        rows = [(*key, wrong[key], right[key]) for key in {*wrong, *right}]
        return sorted(rows, key=lambda row: (row[0] != MISS, -row[2], -row[3], row[1]))

    def own_errors(self, other: "Study") -> list[tuple[str, str, str, int]]:
        """Those that the other run does not make, by their causes."""
        counts = Counter(
            (risk(decision), cause)
            for name, decision in self.decisions.items()
            if is_error(decision) and name in other.decisions and not is_error(other.decisions[name])
            for cause in self.causes_of(decision)
        )
        rows = [(self.result.variant.name, *key, count) for key, count in counts.items()]
        return sorted(rows, key=lambda row: (row[1] != MISS, -row[3], row[2]))

    def evidence(self) -> Frame:
        def rows() -> Iterator[tuple[object, ...]]:
            for name, (id, gold, answer, score, _) in self.decisions.items():
                for link in own.evidence if (own := self.all_judgements.get(id)) else ():
                    yield name, gold and gold.value, answer and answer.value, score, *link

        return Frame(EVIDENCE_COLUMNS, rows())

    @cached_property
    def _thresholds(self) -> dict[str, float | None]:
        """The one that admits entailment in each topic."""
        items, by_fold = self.outcome.items, self.outcome.by_fold
        own = (by_fold[fold] for fold in items.folds(len(by_fold)))
        return {topic: cuts[-1] if cuts else None for topic, cuts in zip(items.places, own, strict=True)}


def risk(decision: Decision) -> str:
    """The error that an answer is, if it is wrong."""
    return FALSE_ALARM if decision.answer is Label.ENTAILMENT else MISS


def is_error(decision: Decision) -> bool:
    """To take unknown for contradiction is neither a miss nor a false alarm."""
    return decision.is_wrong and Label.ENTAILMENT in (decision.gold, decision.answer)
