"""Faithfulness: each sentence of a summary with its evidence, the least supported first."""

from collections.abc import Iterator, Sequence
from math import isnan

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.model import Summary, Topic
from tacbench.reporting.render.cells import number
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.summary_scorers.faithfulness import Faithfulness, Support

UNSUPPORTED = "unsupported"
COLUMNS = (
    Column("place", "No.", "count"),
    Column("score", "Support", "decimal"),
    Column("verdict", "Verdict"),
    Column("sentence", "Sentence"),
    Column("evidence", "Evidence"),
    Column("lacking", "Not found there"),
)


def support_tables(evaluation: Evaluation, result: Result, topic: Topic, summary: Summary) -> Iterator[Table]:
    """One for each of the experiment's faithfulness scorers."""
    for scorer in (each for each in evaluation.scorer.scorers if isinstance(each, Faithfulness)):
        text = scorer.scored_text(summary, topic)
        (sentences,) = scorer.support([(topic, text)])
        rows: list[dict[str, Cell]] = [
            {
                "place": place,
                "score": support.score,
                "verdict": _verdict(support),
                "sentence": support.sentence,
                "evidence": " [...] ".join(support.evidence),
                "lacking": ", ".join(support.lacking),
            }
            for place, support in sorted(enumerate(sentences, 1), key=lambda item: item[1].score)
        ]
        columns = [column for column in COLUMNS if any(row[column.key] != "" for row in rows)]
        score = number(scorer.summary_scores(sentences)[0], "decimal")
        title = f"{topic.id}, {result.variant.name}: faithfulness {score}, the least supported sentence first"
        yield Table("support", title, columns, rows, _marked(text, sentences))


def _verdict(support: Support) -> str:
    return "no answer" if isnan(support.score) else "supported" if support.is_supported else UNSUPPORTED


def _marked(text: str, sentences: Sequence[Support]) -> list[str]:
    """The summary as it is written, with its unsupported sentences in brackets."""
    if not (unsupported := [support for support in sentences if _verdict(support) == UNSUPPORTED]):
        return [] if sentences else ["The summary is empty."]
    for start, end in sorted({(support.start, support.end) for support in unsupported}, reverse=True):
        text = f"{text[:start]}[{UNSUPPORTED}: {text[start:end]}]{text[end:]}"
    return [f"Summary: {text}"]
