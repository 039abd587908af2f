"""Entailment: a run's surest mistakes, the decisions that flip between two runs, and their evidence."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tacbench.evaluation.decisions import Decision
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.outcome import Decided
from tacbench.evaluation.results import Result
from tacbench.model import Label, Task
from tacbench.reporting.explanation.evidence import evidence_table
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.explanation.study import (
    CAUSE_COLUMNS,
    FALSE_ALARM,
    FLIP_COLUMNS,
    MISS,
    Study,
    is_error,
    risk,
)
from tacbench.reporting.explanation.topics import heading, topic_scores, worst_topics
from tacbench.reporting.render.cells import number
from tacbench.reporting.tables.table import Column, Table

MOST_SHOWN = 3000  # characters of a text, which may be a whole web page
ID, GOLD = Column("id", "Id"), Column("gold", "Gold")
CAUSE = Column("cause", "Cause")
ERRORS = {MISS: ("Misses", "Right rejections"), FALSE_ALARM: ("False alarms", "Hits")}
OVERLAP = "An answer counts for each cause that would flip it alone, and for a resource as well as its rule."


def explain(study: Study, request: Request) -> Iterator[Table]:
    evaluation, result, made = study.evaluation, study.result, study.decisions
    ranked = sorted(made, key=lambda name: _interest(made[name]))
    if request.ids:
        groups = request.named(dict.fromkeys(ranked), result.split)
    else:
        groups = [[name for name in ranked if made[name].is_wrong or made[name].gold is None]]
        yield from _causes(study, request.top)
        if evaluation.corpus.task in (Task.SEARCH, Task.NOVELTY) and (
            scores := _answerable(evaluation, result, made)
        ):
            yield worst_topics(evaluation, result, scores, request.top)
    for names in groups:
        if len(names) != 1 or not request.ids:
            wrong = sum(made[name].is_wrong for name in names)
            title = (
                f"{heading(evaluation, result)}: {wrong:,} mistakes, the surest first"
                if result.measures
                else heading(evaluation, result)
            )
            columns = [ID, GOLD, Column("answer", "Answer"), Column("score", "Score", "decimal")]
            rows = [made[name]._asdict() | {"id": name} for name in names[: request.top]]
            yield Table("mistakes", title, columns if rows else [], rows)
        yield from _details(names[: request.details], [study])


def contrast(one: Study, other: Study, request: Request) -> Iterator[Table]:
    first, second, before, after = one.result, other.result, one.decisions, other.decisions
    flips = [name for name in before if name in after and before[name].answer is not after[name].answer]
    flips.sort(key=lambda name: -before[name].margin - after[name].margin)
    if request.ids:
        groups = request.named(
            dict.fromkeys([*flips, *(name for name in before if name in after)]), first.split
        )
    else:
        groups = [flips]
        mended, broken = (
            sum(a[n].is_wrong > b[n].is_wrong for n in flips) for a, b in ((before, after), (after, before))
        )
        columns = [ID, GOLD, Column("first", first.variant.name), Column("second", second.variant.name)]
        rows = [
            {
                "id": name,
                "gold": before[name].gold,
                "first": _answer(before[name]),
                "second": _answer(after[name]),
            }
            for name in flips[: request.top]
        ]
        title = f"{heading(one.evaluation, first, second)}: {len(flips):,} of {len(before):,} decisions flip"
        note = (
            f"Only {first.variant.name} is right on {broken:,}, and only {second.variant.name} on {mended:,}."
        )
        yield Table("flips", title, columns if rows else [], rows, [note] if first.measures and rows else [])
        yield from _own_errors(one, other, request.top)
    for names in groups:
        yield from _details(names[: request.details], [one, other])


def _causes(study: Study, top: int) -> Iterator[Table]:
    for error, (wrong, right) in ERRORS.items():
        rows = [
            dict[str, Any](zip(CAUSE_COLUMNS, row, strict=True))
            for row in study.causes
            if row[0] == error and row[2]
        ]
        if not rows or not study.all_judgements:
            continue
        count = sum(is_error(own) and risk(own) == error for own in study.decisions.values())
        title = (
            f"{heading(study.evaluation, study.result)}: what decided its {wrong.lower()}, {count:,} in all"
        )
        columns = [CAUSE, Column("count", wrong, "count"), Column("correct", right, "count")]
        notes = [*(_vetoed(study) if error == MISS else ()), OVERLAP, *_estimated(study)]
        yield Table(error, title, columns, rows[:top], notes)


def _vetoed(study: Study) -> Iterator[str]:
    entailed = [own.id for own in study.decisions.values() if own.gold is Label.ENTAILMENT]
    forced = [own.label for id in entailed if (own := study.all_judgements.get(id)) and own.label]
    if vetoed := len(forced) - forced.count(Label.ENTAILMENT):
        share = vetoed / len(entailed)
        yield f"It vetoes {vetoed:,} of the {len(entailed):,} that the gold has as entailed ({share:.0%})."


def _estimated(*studies: Study) -> Iterator[str]:
    for study in studies:
        if not study.reading.are_exact:
            name = study.result.variant.name
            yield f"The score of {name} is not the mean of its evidence, so what would flip it is estimated."


def _own_errors(one: Study, other: Study, top: int) -> Iterator[Table]:
    largest = (
        sorted(a.own_errors(b), key=lambda row: -row[-1])[:top] for a, b in ((one, other), (other, one))
    )
    if rows := [dict[str, Any](zip(FLIP_COLUMNS, row, strict=True)) for own in largest for row in own]:
        columns = [
            Column("variant", "Run"),
            Column("error", "Error"),
            CAUSE,
            Column("count", "Flips", "count"),
        ]
        notes = [OVERLAP, *_estimated(one, other)]
        yield Table("flip_causes", "What decided the errors that only one run makes", columns, rows, notes)


def _details(names: Sequence[str], studies: Sequence[Study]) -> Iterator[Table]:
    evaluation = studies[0].evaluation
    topics = {topic.id: topic for topic in studies[0].outcome.items.split.topics}
    wanted = {studies[0].decisions[name].id.topic for name in names}
    for name in names:
        shown = None
        for study in studies:
            result, decision, judgements = study.result, study.decisions[name], study.judgements(wanted)
            if decision.id != shown:  # in a novelty task, two runs may point to different passages
                shown, topic = decision.id, topics[decision.id.topic]
                hypothesis = next(own.text for own in topic.hypotheses if own.id == shown.hypothesis)
                document = next(own for own in topic.documents if own.id == shown.document)
                text = next(
                    own
                    for at, own in enumerate(document.passages)
                    if document.passage_id(at) == shown.passage
                )
                title = f"{name}: gold is {decision.gold}" if decision.gold else name
                yield Table("pair", title, [], [], [f"Text: {_opening(text)}", f"Hypothesis: {hypothesis}"])
            cuts = " and ".join(number(cut, "decimal") for cut in result.thresholds)
            title = f"{result.variant.name}: {_answer(decision)}" + (f", threshold {cuts}" if cuts else "")
            title += (
                ", by the threshold of the other folds"
                if result.outcomes[0].decided is Decided.BY_OTHER_FOLDS
                else ""
            )
            if judgement := judgements.get(decision.id):
                yield evidence_table(title, judgement)
            else:
                yield Table("evidence", title, [], [], [_why_no_evidence(evaluation, result)])


def _why_no_evidence(evaluation: Evaluation, result: Result) -> str:
    if result.outcomes[0].run.is_outside:
        return "A run file holds no evidence."
    if evaluation.corpus.task in (Task.SEARCH, Task.NOVELTY):
        return "The system was not shown this passage, or gave no answer."
    return "The system gave no answer, or is on a server and is not asked again."


def _opening(text: str) -> str:
    rest = len(text) - MOST_SHOWN
    return f"{text[:MOST_SHOWN]} [and {rest:,} more characters, which are not shown]" if rest > 0 else text


def _answerable(evaluation: Evaluation, result: Result, made: Mapping[str, Decision]) -> dict[str, float]:
    """A topic with nothing to find and nothing found scores 0, yet holds no mistake to look at."""
    flawed = {decision.id.topic for decision in made.values() if decision.is_wrong}
    return {id: score for id, score in topic_scores(evaluation, result).items() if id in flawed}


def _interest(decision: Decision) -> tuple[bool, bool, float]:
    found = decision.is_wrong or decision.answer is Label.ENTAILMENT
    return not decision.is_wrong, not found, -decision.margin


def _answer(decision: Decision) -> str:
    score = "" if decision.score is None else f" ({number(decision.score, 'decimal')})"
    return f"{decision.answer or 'no answer'}{score}"
