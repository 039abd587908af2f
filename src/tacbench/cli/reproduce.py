"""Says which of the papers' claims hold, and sets our figures beside their printed tables."""

import argparse
import shlex
from collections.abc import Sequence

from tacbench.api.reproducing import SETTINGS, reproduction_of
from tacbench.cli.options import verb_parser
from tacbench.config.compose import settings_of
from tacbench.errors import TacbenchError
from tacbench.published.papers import papers
from tacbench.reporting.render.terminal import show

USAGE = "%(prog)s [--printed] [all | PAPER | TABLE]... [KEY=VALUE]..."
EXAMPLES = """examples:
  tacbench reproduce pkutm
  tacbench reproduce pkutm_table3 corpus.path=~/RTE6
  tacbench reproduce all out=reports/reproduce jobs=4
"""


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_intermixed_args(arguments)
    names = [word for word in options.words if "=" not in word] or ["all"]
    settings = settings_of([word for word in options.words if "=" in word])
    folder = str(settings.pop("out", None) or f"reports/reproduce_{'_'.join(names)}")
    store = {} if options.printed else {"runs_dir": "runs"}
    command = shlex.join(["tacbench", "reproduce", *arguments])
    report = reproduction_of(names, store | settings, options.printed, command)
    out = report.write(folder)
    for table in report.shown:
        show(table)
    print(f"Written to {out}")
    if report.failures:
        raise TacbenchError(report.failures[0])


def _parser() -> argparse.ArgumentParser:
    parser = verb_parser("reproduce", __doc__, USAGE, EXAMPLES)
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help=f"all, {', '.join(papers())}, a table from `tacbench list published`, "
        f"or a setting: {', '.join(['out', *SETTINGS])}",
    )
    parser.add_argument(
        "--printed", action="store_true", help="run nothing: only the printed cells and their arithmetic"
    )
    return parser
