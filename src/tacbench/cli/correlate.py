"""Measure how well metrics agree with people's scores of a corpus's submitted runs.

tacbench correlate corpus=realsumm corpus.path=DIR out=DIR
tacbench correlate corpus=realsumm system=nli          the system behind the automatic pyramid
tacbench correlate corpus=multiling2011 also=[head_modifier] --exclude ID10
tacbench correlate corpus=tac2010 measures=[rouge_2_recall] --human responsiveness
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.compose import read_config
from tacbench.errors import TacbenchError
from tacbench.evaluation.agreement import Judged, correlate, judged_splits
from tacbench.model import Task
from tacbench.reporting.output_folder import output_folder
from tacbench.reporting.render.formats import write, write_csv
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.running.recipe import Recipe
from tacbench.scoring.correlation import COEFFICIENTS, Correlation

CSV_COLUMNS = ("metric", "level", "coefficient", "value", "low", "high")
COLUMNS = (
    Column("level", "Level"),
    Column("metric", "Metric"),
    *(Column(name, name.title(), "decimal") for name in COEFFICIENTS),
)


def main(arguments: list[str]) -> None:
    parser = verb_parser("correlate", __doc__)
    parser.add_argument(
        "words", nargs="*", metavar="KEY=VALUE", help="corpus, scorer, also, measures, system, splits, out"
    )
    parser.add_argument("--human", metavar="NAME", help="which manual score (default: the overall one)")
    parser.add_argument("--exclude", action="append", default=[], metavar="RUN", help="leave a run out")
    add_config_dir(parser)
    options = parser.parse_intermixed_args(arguments)
    config = _config([*options.words, *options.config_flags])
    splits = judged_splits(config["corpus"].build(), options.human, options.exclude)
    chosen = {name: judged for name, judged in splits.items() if name in config["splits"]}
    if not chosen:
        raise TacbenchError(f"none of the chosen splits has human scores; give splits=[{','.join(splits)}]")
    out = Path(config["out"] or f"reports/correlate_{config['corpus'].name}")
    for name, judged in chosen.items():
        recipes = _scorer_recipes(config, judged, options.config_flags)
        scorers = [each.build() for each in recipes]
        found = correlate(judged, scorers, config["measures"])
        notes = [note for each in (config["corpus"], *recipes) for note in each.notes]
        stem = "correlations" if name == "test" else f"correlations_{name}"
        title = f"Agreement with the human score '{judged.score_name}' on {config['corpus'].name}, {name}"
        table = _table(
            f"{stem}_table", title, found, [*_notes(judged, found), *notes, *(s.signature for s in scorers)]
        )
        show(table)
        with output_folder(out) as draft:
            write(table, draft.folder)
            write_csv(draft.folder / f"{stem}.csv", CSV_COLUMNS, _long_rows(found))
    print(f"Written to {out}")


def _config(words: list[str]) -> dict[str, Any]:
    """A corpus that serves several tasks is read as summaries, and then its own scorer does not fit."""
    corpus = read_config([word for word in words if not word.lstrip("+").startswith("scorer")]).get("corpus")
    if corpus is None:
        raise TacbenchError("name a corpus with human scores, as in corpus=realsumm")
    if "task" not in corpus.settings:
        return read_config(words)
    return read_config([f"corpus.task={Task.SUMMARIZATION}", "scorer=rouge", *words])


def _scorer_recipes(config: dict[str, Any], judged: Judged, flags: Sequence[str]) -> list[Recipe]:
    recipes = [config.get("scorer") or read_config(["scorer=rouge"])["scorer"]]
    has_units = judged.topics_with_units == len(judged.split.topics)
    names = dict.fromkeys([*config["also"], *(["auto_pyramid"] if has_units else [])])
    recipes += [
        read_config([f"scorer={name}", *flags])["scorer"] for name in names if name != recipes[0].name
    ]
    if misfit := next((each for each in recipes if each.kind == "entailment"), None):
        raise TacbenchError(f"the scorer '{misfit.name}' does not score summaries; try scorer=rouge")
    if not config["system"].target:
        return recipes
    if config["system"].kind == "summarization":
        raise TacbenchError("system= serves the automatic pyramid; name an entailment system, such as nli")
    if not any("system" in each.settings for each in recipes):
        raise TacbenchError("system= serves the automatic pyramid, which needs content units; leave it out")
    return [
        each.replace({"system": config["system"]}) if "system" in each.settings else each for each in recipes
    ]


def _table(name: str, title: str, found: Mapping[str, Sequence[Correlation]], notes: Sequence[str]) -> Table:
    rows: dict[tuple[str, str], dict[str, Cell]] = {}
    for metric, correlations in found.items():
        for level, coefficient, estimate, _ in correlations:
            rows.setdefault((level, metric), {"level": level, "metric": metric})[coefficient] = estimate
    return Table(name, title, COLUMNS, sorted(rows.values(), key=lambda row: str(row["level"])), notes)


def _notes(judged: Judged, found: Mapping[str, Sequence[Correlation]]) -> list[str]:
    topics = len(judged.split.topics)
    notes = [
        f"{len(judged.runs)} runs on {topics} topics. "
        "The 95% intervals resample the topics and, at system level, the runs too."
    ]
    if (fewest := min(c.topics for correlations in found.values() for c in correlations)) < topics:
        notes.append(
            "The summary level leaves out a topic on which the metric or the human score is constant: "
            f"up to {topics - fewest} here."
        )
    if 0 < judged.topics_with_units < topics:
        notes.append(
            f"The automatic pyramid is left out, as only {judged.topics_with_units} of these topics have "
            "content units; `--human pyramid` keeps to those."
        )
    return notes + [f"Run {run.id}: {run.note}." for run in judged.runs if run.note]


def _long_rows(found: Mapping[str, Sequence[Correlation]]) -> list[dict[str, object]]:
    return [
        dict(zip(CSV_COLUMNS, (metric, c.level, c.coefficient, *c.estimate), strict=True))
        for metric, correlations in found.items()
        for c in correlations
    ]
