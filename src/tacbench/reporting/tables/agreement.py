"""The tables of `correlate`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from data_readers.formats.checks import quoted
from tacbench.errors import unknown
from tacbench.evaluation.agreement import ONE_RATER, USUAL, Agreement, Answer, Question
from tacbench.evaluation.options import TableChoices
from tacbench.reporting.render.cells import shown
from tacbench.reporting.tables.paper import ABSENT
from tacbench.reporting.tables.table import DAGGER, Cell, Column, Marked, Table, Verbatim
from tacbench.scoring.correlation.coefficients import COEFFICIENTS
from tacbench.scoring.correlation.levels import FEWEST, LEVELS, MOST_SYSTEMS
from tacbench.scoring.significance import LEVEL
from tacbench.support.wording import counted

NEEDS = {"summary": f"{FEWEST} summaries of one topic", "system": f"{FEWEST} to {MOST_SYSTEMS:,} systems"}
METRIC = Column("metric", "Metric")
CEILING = f"'{ONE_RATER}' is each rater against the mean of the others, averaged over the raters."


def suffix(agreement: Agreement) -> str:
    return "" if agreement.ratings.split in ("", "test") else f"_{agreement.ratings.split}"


def agreement_tables(agreement: Agreement) -> Iterator[Table]:
    yield _coefficients(agreement)
    if len(agreement.ratings.humans) > 1 and len(agreement.metrics) > 1:
        yield _dimensions(agreement)
    yield from (_breakdown(agreement, name, parts) for name, parts in agreement.breakdowns.items())


def paper_table(agreement: Agreement, choices: TableChoices) -> Table:
    """A row for each metric. `columns` chooses among the human scores, the levels and the coefficients."""
    answers = {(own.metric, own.question): own for own in (*agreement.answers, *agreement.ceilings)}
    metrics, humans, levels = (
        [*dict.fromkeys(name for name, _ in answers)],
        [*agreement.ratings.humans],
        agreement.ratings.rows.levels,
    )
    for kind, given, known in (
        ("row", choices.rows, metrics),
        ("metric", filter(None, [choices.against]), [*agreement.metrics]),
        ("column", choices.columns, [*humans, *levels, *COEFFICIENTS]),
        ("row or column", choices.names, [*metrics, *humans, *levels, *COEFFICIENTS]),
    ):
        if strangers := [name for name in given if name not in known]:
            raise unknown(f"{kind} for the table:", strangers[0], known)

    def chosen(among: Sequence[str]) -> list[str]:
        return [name for name in dict.fromkeys(choices.columns) if name in among]

    def as_given(text: str) -> str:
        return text if choices.escape else Verbatim(text)

    def named(key: str) -> str:
        usual = key.title() if key in (*levels, *COEFFICIENTS) else key
        return as_given(choices.names[key]) if key in choices.names else usual

    humans = chosen(humans) or humans
    sides = (
        humans,
        chosen(levels) or ([agreement.finest_level] if humans[1:] else levels),
        chosen(COEFFICIENTS) or [USUAL],
    )
    rows = {name: dict[str, Cell](metric=named(name)) for name in choices.rows or metrics}
    reference = choices.against or next((name for name in rows if name in agreement.metrics), "")
    varying, columns, is_tested = [at for at in range(3) if sides[at][1:]] or [1], [METRIC], False
    for question in (Question(*own) for own in product(*sides)):
        *groups, title = (named(question[at]) for at in varying)
        group = groups[0] if len(groups) == 1 else as_given(", ".join(groups))
        columns.append(Column(key := " ".join(question), title, "decimal", group))
        rivals = [own for own in agreement.ranked(question) if own.metric in rows]
        texts = {
            own.metric: shown(agreement.strength(own).value, "decimal", choices.digits).text for own in rivals
        }
        tests = agreement.against(question, reference)
        is_tested |= not tests.keys().isdisjoint(rows)
        for name, row in rows.items():
            row[key] = ABSENT
            if answer := answers.get((name, question)):
                figure = answer.estimate if choices.intervals else answer.estimate.value
                is_best = len(rivals) > 1 and texts.get(name) == texts[rivals[0].metric]
                row[key] = Marked(
                    figure, is_best, DAGGER * (tests.get(name, 1) < LEVEL), digits=choices.digits
                )

    if own_words := (choices.caption or "").strip():
        caption = [as_given(own_words if own_words.endswith((".", "?", "!", "。")) else f"{own_words}.")]
    else:
        caption = [
            *([] if sides[2][1:] else [named(sides[2][0])]),
            "Correlation" if sides[2][1:] else " correlation",
        ]
        caption += [" with ", "people" if humans[1:] else named(humans[0])]
        caption += [*([] if 1 in varying else [f" at the {sides[1][0]} level"]), f" on {_where(agreement)}."]
    caption += [" The strongest metric is bold."] * (len(rows.keys() - {ONE_RATER}) > 1)
    caption += [" Brackets give 95% intervals."] * choices.intervals
    for name in (name for name in agreement.lower_is_better if name in (*rows, *humans)):
        caption += [" Less of ", named(name), " is better."]
    if is_tested:
        test = " (p < 0.05 in a paired t test, with Holm's correction for all pairs of metrics)."
        caption += [f" {DAGGER} marks a significant difference from ", named(reference), test]
    caption += [" The row ", named(ONE_RATER), " sets each rater against the mean of the others."] * (
        ONE_RATER in rows
    )
    return Table(
        "paper", "", columns, [*rows.values()], (), caption, choices.label, choices.wide, agreement.notes
    )


def _coefficients(agreement: Agreement) -> Table:
    rows = _rows(agreement, [*agreement.answers, *agreement.ceilings])
    for (question, metric), row in rows.items():
        row["p"] = agreement.behind_the_best(question).get(metric)
    has_tests = any(row["p"] is not None for row in rows.values())
    columns = [
        *_keys(agreement),
        *(Column(name, name.title(), "decimal") for name in COEFFICIENTS),
        Column("n", "n", "count"),
        *[Column("p", "Holm p", "p")] * has_tests,
    ]
    notes = [*agreement.ratings.notes, *_method(agreement, has_tests), *agreement.gaps(), *agreement.notes]
    title = f"Agreement with {_people(agreement)} on {_where(agreement)}"
    return Table(f"correlations{suffix(agreement)}_table", title, columns, [*rows.values()], notes)


def _dimensions(agreement: Agreement) -> Table:
    """Which metric to trust for which human score."""
    questions = [Question(human, agreement.finest_level) for human in agreement.ratings.humans]
    rows: dict[str, dict[str, Cell]] = {}
    for question, metric, estimate, _ in (*agreement.answers, *agreement.ceilings):
        if question in questions:
            rows.setdefault(metric, {"metric": metric})[f"human:{question.human}"] = estimate
    columns = [METRIC, *(Column(f"human:{own.human}", own.human, "decimal") for own in questions)]
    notes = [_verdict(agreement, own) for own in questions if agreement.ranked(own)]
    title = f"Spearman with each human score at {agreement.finest_level} level, on {_where(agreement)}"
    return Table(
        f"dimensions{suffix(agreement)}",
        title,
        columns,
        [*rows.values()],
        notes + [CEILING] * (ONE_RATER in rows),
    )


def _breakdown(agreement: Agreement, name: str, parts: Mapping[str, Sequence[Answer]]) -> Table:
    rows = _rows(agreement, [answer for own in parts.values() for answer in own])
    for part, answers in parts.items():
        for question, metric, estimate, _ in answers:
            if question.coefficient == USUAL:
                rows[question, metric][f"{name}:{part}"] = estimate
    columns = [*_keys(agreement), *(Column(f"{name}:{part}", part, "decimal") for part in parts)]
    title = f"Spearman with {_people(agreement)} by {name}, on {_where(agreement)}"
    return Table(
        f"by_{re.sub('[^A-Za-z0-9]+', '_', name)}{suffix(agreement)}", title, columns, [*rows.values()]
    )


def _rows(agreement: Agreement, answers: Sequence[Answer]) -> dict[tuple[Question, str], dict[str, Cell]]:
    """One for each human score, level and metric."""
    humans, levels = [*agreement.ratings.humans], [*LEVELS]
    rows: dict[tuple[Question, str], dict[str, Cell]] = {}
    for (human, level, coefficient), metric, estimate, size in answers:
        row: dict[str, Cell] = {"human": human, "level": level, "metric": metric, "n": size}
        rows.setdefault((Question(human, level), metric), row)[coefficient] = estimate
    return {
        key: rows[key]
        for key in sorted(rows, key=lambda k: (humans.index(k[0].human), levels.index(k[0].level)))
    }


def _keys(agreement: Agreement) -> list[Column]:
    return [
        *[Column("human", "Human score")] * (len(agreement.ratings.humans) > 1),
        Column("level", "Level"),
        METRIC,
    ]


def _verdict(agreement: Agreement, question: Question) -> str:
    (best, *rest), behind = agreement.ranked(question), agreement.behind_the_best(question)
    kinds = {
        "not significantly behind": [own.metric for own in rest if behind.get(own.metric, 1) >= LEVEL],
        "preferring the worse summaries": [own.metric for own in rest if agreement.strength(own).high < 0],
    }
    others = "".join(f"; {kind}: {', '.join(names)}" for kind, names in kinds.items() if names)
    return f"For {question.human}, the strongest is {best.metric}{others}."


def _people(agreement: Agreement) -> str:
    first, *others = agreement.ratings.humans
    return "people" if others else f"the human score '{first}'"


def _where(agreement: Agreement) -> str:
    return ", ".join(filter(None, (agreement.ratings.name, agreement.ratings.split)))


def _method(agreement: Agreement, has_tests: bool) -> Iterator[str]:
    ratings, groups = agreement.ratings, counted(agreement.independent_topics, "independent topic")
    yield f"95% intervals, from {groups}. n counts the summaries, topics or systems behind a figure."
    if "partial" in ratings.rows.levels:
        yield "The partial level is the pooled one after each system's mean is taken out of both scores."
    if agreement.alphas:
        alphas = (f"{shown(own, 'decimal')} for '{human}'" for human, own in agreement.alphas.items())
        yield f"{CEILING} Krippendorff's alpha is {', '.join(alphas)}."
    if has_tests:
        yield "Holm p: Spearman against that of the level's best metric, allowing for all pairs of metrics."
    if has_tests and agreement.lower_is_better:
        yield f"Less is better of {quoted(agreement.lower_is_better)}, so the tests reverse the sign."
    pooled = [own for own in agreement.answers if own.question[1:] == ("pooled", USUAL)]
    falling = [own.metric for own in pooled if agreement.strength(own).high < 0]
    if has_tests and (
        names := [name for name in dict.fromkeys(falling) if name not in agreement.lower_is_better]
    ):
        yield f"If less is better of {quoted(names)}, say so with --lower-is-better (lower_is_better=)."
    for level in (level for level in NEEDS if level not in ratings.rows.levels):
        remedy = f"; columns.{'id' if level == 'summary' else level}= names the column that tells them"
        yield f"There is no {level} level, which needs {NEEDS[level]}{remedy * ratings.is_table}."
