"""Measure how well metrics agree with people's scores of a corpus's submitted runs.

tacbench correlate corpus=realsumm corpus.path=DIR out=DIR
tacbench correlate corpus=realsumm system=nli          the system behind the automatic pyramid
tacbench correlate corpus=multiling2011 also=[head_modifier] --exclude ID10
tacbench correlate corpus=tac2010 measures=[rouge_2_recall] --human responsiveness
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.compose import default_scorer, read_nodes
from tacbench.config.experiments import kind
from tacbench.errors import TacbenchError
from tacbench.evaluation.agreement import Judged, correlate, judged_splits
from tacbench.evaluation.variants import Node
from tacbench.model import Task
from tacbench.reporting.render.formats import show, write, write_csv
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.running.recipe import build, changed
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
    splits = judged_splits(build(config["corpus"]), options.human, options.exclude)
    chosen = {name: judged for name, judged in splits.items() if name in config["splits"]}
    if not chosen:
        raise TacbenchError(f"none of the chosen splits has human scores; give splits=[{','.join(splits)}]")
    out = Path(config["out"] or f"reports/correlate_{config['corpus']['name']}")
    for name, judged in chosen.items():
        nodes = _scorer_nodes(config, judged, options.config_flags)
        scorers = [build(each) for each in nodes]
        found = correlate(judged, scorers, config["measures"])
        notes = [note for each in (config["corpus"], *nodes) for note in each.get("notes", ())]
        stem = "correlations" if name == "test" else f"correlations_{name}"
        title = f"Agreement with the human score '{judged.score_name}' on {config['corpus']['name']}, {name}"
        table = _table(
            f"{stem}_table", title, found, [*_notes(judged, found), *notes, *(s.signature for s in scorers)]
        )
        show(table)
        write(table, out)
        write_csv(out / f"{stem}.csv", CSV_COLUMNS, _long_rows(found))
    print(f"Written to {out}")


def _config(words: list[str]) -> Node:
    """A corpus that serves several tasks is read as summaries, and then its own scorer does not fit."""
    corpus = read_nodes([word for word in words if not word.lstrip("+").startswith("scorer")]).get("corpus")
    if corpus is None:
        raise TacbenchError("name a corpus with human scores, as in corpus=realsumm")
    if "task" not in corpus:
        return read_nodes(words)
    return read_nodes([f"corpus.task={Task.SUMMARIZATION}", "scorer=rouge", *words])


def _scorer_nodes(config: Node, judged: Judged, flags: Sequence[str]) -> list[Node]:
    nodes = [config.get("scorer") or default_scorer(Task.SUMMARIZATION)]
    has_units = judged.topics_with_units == len(judged.split.topics)
    names = dict.fromkeys([*config["also"], *(["auto_pyramid"] if has_units else [])])
    nodes += [read_nodes([f"scorer={name}", *flags])["scorer"] for name in names if name != nodes[0]["name"]]
    if misfit := next((each for each in nodes if each.get("kind") == "entailment"), None):
        raise TacbenchError(f"the scorer '{misfit['name']}' does not score summaries; try scorer=rouge")
    if "_target_" not in config["system"]:
        return nodes
    if kind(config["system"]) != "entailment":
        raise TacbenchError("system= serves the automatic pyramid; name an entailment system, such as nli")
    if not any("system" in each for each in nodes):
        raise TacbenchError("system= serves the automatic pyramid, which needs content units; leave it out")
    return [changed(each, {"system": config["system"]}) if "system" in each else each for each in nodes]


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
