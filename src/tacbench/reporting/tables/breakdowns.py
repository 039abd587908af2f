"""An experiment's scores on each part of the corpus that a topic tag sets apart."""

import re
from collections.abc import Iterator
from math import isnan

from tacbench.evaluation.breakdowns import REST, parts_by, scores_by_part, tags_to_show
from tacbench.evaluation.evaluation import Evaluation
from tacbench.reporting.tables.columns import VARIANT, title_of
from tacbench.reporting.tables.table import Cell, Column, Table, filled_table


def breakdown_tables(evaluation: Evaluation, fewest: int = 1) -> Iterator[Table]:
    """No part has under `fewest` topics."""
    if evaluation.parts:
        return
    topics, named = evaluation.corpus.splits[evaluation.split].topics, evaluation.options.named_measures
    shown = [measure for measure in evaluation.tested if measure.name in named] or [evaluation.main]
    for tag in tags_to_show(topics, evaluation.options.breakdowns):
        parts = parts_by(tag, topics, fewest)
        columns = [
            Column(f"{part} {each.name}", f"{part}: {each.label}" if shown[1:] else part, each.scale)
            for part in parts
            for each in shown
        ]
        rows: list[dict[str, Cell]] = []
        for result in evaluation.reported:
            rows.append({"variant": result.name})
            for name, values in scores_by_part(result, parts, shown).items():
                rows[-1] |= {
                    f"{p} {name}": v for p, v in zip(parts, values.tolist(), strict=True) if not isnan(v)
                }
        subject = f"by {tag}" if shown[1:] else f"{shown[0].label} by {tag}"
        notes = [
            f"{REST} joins the smallest parts: a score on under {fewest} pairs would tell of their labels."
        ]
        name, title = "by_" + re.sub(r"[\W_]+", "_", tag), title_of(evaluation, subject)
        yield filled_table(name, title, [VARIANT, *columns], rows, notes if REST in parts else [])
