"""Writing an experiment's output folder."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.results import Report
from tacbench.model import Answers
from tacbench.reporting.render.formats import file_stem, markdown, show, write, write_csv
from tacbench.reporting.render.page import write_page
from tacbench.reporting.tables import views
from tacbench.reporting.tables.details import detail_tables
from tacbench.reporting.tables.long_form import SCORE_COLUMNS, score_rows, topic_measures, topic_rows
from tacbench.reporting.tables.table import Column, Table
from tacbench.support.files import write_atomically


def publish(
    reports: Sequence[Report], view: Callable[[Report], Iterable[Table]] = views.tables, quiet: bool = False
) -> None:
    """Prints the tables and writes them to `out`. A failed variant is an error once the rest are safe."""
    out = reports[0].settings.out
    main = _gathered(reports, view)
    for table in () if quiet else main:
        show(table)
    details = _gathered(reports, detail_tables)
    for table in (*main, *details):
        write(table, out / "tables")
    write_page(reports, [*main, *details], out)
    write_csv(out / "scores.csv", SCORE_COLUMNS, score_rows(reports))
    measures = dict.fromkeys(name for report in reports for name in topic_measures(report))
    write_csv(out / "by_topic.csv", ["variant", "corpus", "split", "topic", *measures], topic_rows(reports))
    write_atomically(out / "report.md", "\n".join(map(markdown, main)))
    for report in reports:
        _write_runs(report)
    if not quiet:
        for name in dict.fromkeys(r.split for report in reports for r in report.results if not r.counts):
            print(f"The {name} split has no gold, so it is not scored. Its runs are in {out / 'runs'}")
        print(f"Written to {out}")
    if failures := [f"{name} failed: {why}" for report in reports for name, why in report.failures.items()]:
        raise TacbenchError(
            failures[0] + (f" ({len(failures) - 1} more failed; see the table)" if failures[1:] else "")
        )


def _gathered(reports: Sequence[Report], view: Callable[[Report], Iterable[Table]]) -> list[Table]:
    """In a sweep, the corpora that are scored alike share their tables."""
    alike: dict[tuple[str, ...], list[tuple[str, Table]]] = {}
    for report in reports:
        for table in view(report):
            key = table.name, report.measure, report.scorer.signature
            alike.setdefault(key, []).append((report.settings.corpus["name"], table))
    names = Counter(name for name, *_ in alike)
    return [
        _stacked(name if names[name] == 1 else f"{name}_{parts[0][0]}", parts)
        for (name, *_), parts in alike.items()
    ]


def _stacked(name: str, parts: Sequence[tuple[str, Table]]) -> Table:
    if len(parts) == 1:
        return replace(parts[0][1], name=name)
    return Table(
        name,
        "; ".join(table.title for _, table in parts),
        [Column("corpus", "Corpus"), *{c.key: c for _, table in parts for c in table.columns}.values()],
        [{"corpus": corpus, **row} for corpus, table in parts for row in table.rows],
        list(dict.fromkeys(note for _, table in parts for note in table.notes)),
    )


def _write_runs(report: Report) -> None:
    """In the official submission formats."""
    for result in report.results:
        split = report.corpus.splits[result.split]
        if (
            result.variant.system
            and result.predictions
            and (report.settings.write_runs or split.gold is None)
        ):
            from data_readers.runs import entailment as entailment_runs
            from data_readers.runs import summaries as summary_runs

            folder = (
                report.settings.out / "runs" / file_stem(f"{report.settings.corpus['name']} {result.split}")
            )
            name, predictions = file_stem(result.variant.name), result.predictions()
            if isinstance(predictions, Answers):
                path = folder / f"{name}{entailment_runs.SUFFIXES[report.corpus.task]}"
                entailment_runs.write_run(predictions, split, report.corpus.task, path)
            else:
                summary_runs.write_run(predictions, split, name, folder)
