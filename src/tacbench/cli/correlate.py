"""Measures how well metrics agree with people, in your own table or on a corpus's submitted runs."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

from tacbench.api.correlating import correlate
from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.compose import read_config
from tacbench.config.experiments import corpus_of, with_encoding
from tacbench.config.overrides import is_setting
from tacbench.errors import TacbenchError
from tacbench.model import Task
from tacbench.reporting.render.terminal import show

USAGE = "%(prog)s (TABLE... | corpus=NAME) [--human NAME]... [--metric NAME]... [KEY=VALUE]..."
EXAMPLES = """settings: scorer, also, measures, system, splits, breakdowns, columns.ROLE, encoding, table.KEY,
  charts, title, about, out

examples:
  tacbench correlate ratings.csv --human fluency --metric bleu --metric comet
  tacbench correlate ratings.jsonl --human consistency --metric faithfulness system=nli
  tacbench correlate people.json metrics.json columns.id=hash --human Factuality breakdowns=[dataset]
  tacbench correlate corpus=summeval
  tacbench correlate corpus=multiling2011 also=[head_modifier] --exclude ID10
  tacbench correlate corpus=tac2010 measures=[rouge_2_recall] --human responsiveness
"""


def main(arguments: list[str]) -> None:
    parser = verb_parser("correlate", __doc__, USAGE, EXAMPLES)
    parser.add_argument("words", nargs="*", metavar="WORD", help="a table (several are joined), or a setting")
    for flag, meaning in {
        "--human": "a column of people's scores (default on a corpus: its overall score)",
        "--metric": "a column, a scorer or one of its measures (default: every other column of numbers)",
        "--lower-is-better": "a metric or a human score that falls as quality rises",
        "--exclude": "a system to leave out",
    }.items():
        parser.add_argument(flag, action="append", default=[], metavar="NAME", help=f"{meaning}; repeatable")
    parser.add_argument("--language", metavar="NAME", help="of a table's texts (default: english)")
    add_config_dir(parser)
    options = parser.parse_intermixed_args(arguments)
    tables = [word for word in options.words if not is_setting(word)]
    words = [word for word in options.words if word not in tables]
    # A table has more roles than the config's `columns` lists.
    columns = dict(
        word.removeprefix("columns.").split("=", 1) for word in words if word.startswith("columns.")
    )
    config = _config([*(word for word in words if not word.startswith("columns.")), *options.config_flags])
    if bool(tables) + ("corpus" in config) != 1:
        raise TacbenchError("name a table, or else a corpus with human scores, as in corpus=summeval")
    also = [read_config([f"scorer={name}", *options.config_flags])["scorer"] for name in config["also"]]
    if tables:
        ratings: Any = [*map(Path, tables)]
        name = ratings[0].name.partition(".")[0].strip("-") or "table"
        scorers = [*filter(None, [config.get("scorer")]), *also]
    else:
        ratings = corpus_of(with_encoding(config["corpus"], config["encoding"]))
        ratings = replace(ratings, scorer=config.get("scorer", ratings.scorer))
        name, scorers = ratings.name, [None, *also]
    has_splits = any(word.lstrip("+").startswith("splits=") for word in words)
    report = correlate(
        ratings,
        options.human,
        options.metric,
        scorers,
        config["system"] if config["system"].target else None,
        options.exclude,
        options.language,
        lower_is_better=options.lower_is_better,
        splits=config["splits"] if has_splits else None,
        columns=columns,
        encoding=config["encoding"] if tables else None,
        **{key: config[key] for key in ("measures", "breakdowns", "title", "about", "table", "charts")},
    )
    report.options = replace(report.options, command=shlex.join(["tacbench", "correlate", *arguments]))
    out = report.write(config["out"] or f"reports/correlate_{name}")
    for table in report.tables:
        show(table)
    print(f"Written to {out}")


def _config(words: list[str]) -> dict[str, Any]:
    """A corpus that serves several tasks is read as summaries, and then its own scorer does not fit."""
    config = read_config(plain := [word for word in words if not word.lstrip("+").startswith("scorer")])
    if has_tasks := "corpus" in config and "task" in config["corpus"].settings:
        config.pop("scorer", None)
    if plain != words:
        lacks_scorer = "corpus" in config and "scorer" not in config
        config = read_config(["scorer=rouge", *words] if lacks_scorer else words)
    if has_tasks:
        config["corpus"] = config["corpus"].replace({"task": Task.SUMMARIZATION.value})
    return config
