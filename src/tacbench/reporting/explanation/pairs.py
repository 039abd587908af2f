"""Entailment: a run's surest mistakes, the decisions that flip between two runs, and their evidence."""

from collections.abc import Iterator, Mapping, Sequence

from tacbench.evaluation.decisions import Decision, decisions
from tacbench.evaluation.evaluate import judged_again
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.outcome import Decided
from tacbench.evaluation.results import Result
from tacbench.model import Judgement, Label, Task
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.explanation.topics import heading, topic_scores, worst_topics
from tacbench.reporting.render.cells import number
from tacbench.reporting.tables.table import Column, Table

MOST_SHOWN = 3000  # characters of a text, which may be a whole web page
ID, GOLD = Column("id", "Id"), Column("gold", "Gold")
LINK_COLUMNS = (
    Column("hypothesis", "In the hypothesis"),
    Column("text", "In the text"),
    Column("rule", "Rule"),
    Column("resource", "Resource"),
    Column("value", "Value", "decimal"),
)


def explain(evaluation: Evaluation, result: Result, request: Request) -> Iterator[Table]:
    made = decisions(result.outcomes[0])
    ranked = sorted(made, key=lambda name: _interest(made[name]))
    if request.ids:
        groups = request.named(dict.fromkeys(ranked), result.split)
    else:
        groups = [[name for name in ranked if made[name].is_wrong or made[name].gold is None]]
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
        yield from _details(evaluation, names[: request.details], [(result, made)])


def contrast(evaluation: Evaluation, first: Result, second: Result, request: Request) -> Iterator[Table]:
    before, after = decisions(first.outcomes[0]), decisions(second.outcomes[0])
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
        title = f"{heading(evaluation, first, second)}: {len(flips):,} of {len(before):,} decisions flip"
        note = (
            f"Only {first.variant.name} is right on {broken:,}, and only {second.variant.name} on {mended:,}."
        )
        yield Table("flips", title, columns if rows else [], rows, [note] if first.measures and rows else [])
    for names in groups:
        yield from _details(evaluation, names[: request.details], [(first, before), (second, after)])


def evidence_table(title: str, judgement: Judgement) -> Table:
    """Which node matched which, by what rule and resource."""
    rows = [link._asdict() | {"text": link.text or "(nothing)"} for link in judgement.evidence]
    columns = [column for column in LINK_COLUMNS if any(row[column.key] != "" for row in rows)]
    notes = [f"The system gives the label {judgement.label}, whatever the score."] if judgement.label else []
    return Table("evidence", title, columns, rows, notes)


def _details(
    evaluation: Evaluation, names: Sequence[str], runs: Sequence[tuple[Result, Mapping[str, Decision]]]
) -> Iterator[Table]:
    topics = {topic.id: topic for topic in evaluation.corpus.splits[runs[0][0].split].topics}
    wanted = {runs[0][1][name].id.topic for name in names}
    judged = [
        {pair.id: judgement for pair, judgement in judged_again(evaluation, result.outcomes[0], wanted)}
        if names
        else {}
        for result, _ in runs
    ]
    for name in names:
        shown = None
        for (result, made), judgements in zip(runs, judged, strict=True):
            decision = made[name]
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
