"""Shows why a run decided as it did: its worst items with their evidence, or what flips between two runs."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from tacbench.cli.arguments import read_run_settings
from tacbench.cli.options import add_config_dir
from tacbench.config.compose import read_command
from tacbench.config.overrides import is_override
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.evaluate import run_experiment
from tacbench.evaluation.results import Report, Result
from tacbench.evaluation.variants import Role, Settings
from tacbench.model import Corpus, Task
from tacbench.reporting.explanation import pairs, summaries
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.render.formats import markdown, show
from tacbench.running.recipe import allow_imports_from, build
from tacbench.running.store import MANIFEST
from tacbench.support.files import write_atomically

USAGE = "%(prog)s [RUN [RUN]] [KEY=VALUE]... [options]"
EXAMPLES = """RUN is a stored run or anyone's run file, as for `score`; the settings are those of `run`.

examples:
  tacbench explain system=uaic corpus=rte3
  tacbench explain system=uaic corpus=rte3 --id 17
  tacbench explain system=uaic corpus=rte3 ablate=true --against "uaic no wordnet"
  tacbench explain -m system=pkutm_summ corpus=multiling2011 system.similarity=cosine,asymmetric
  tacbench explain runs/uaic-rte3-KEY runs/overlap-rte3-KEY
"""


def main(arguments: Sequence[str]) -> None:
    options, words = _parser().parse_known_args(arguments or ["--help"])
    settings = _settings(words, options.config_flags, names_a_row=bool(options.row or options.against))
    allow_imports_from(settings.import_paths)
    corpus = build(settings.corpus)
    report = run_experiment(replace(settings, splits=(options.split or _split(settings, corpus),)), corpus)
    rows = _rows(report, options.row, options.against)
    request = Request(options.id, options.top, options.details, options.ngram)
    view = summaries if corpus.task is Task.SUMMARIZATION else pairs
    if len(rows) == 1:
        tables = list(view.explain(report, rows[0], request))
    else:
        tables = list(view.contrast(report, rows[0], rows[1], request))
    for table in tables:
        show(table)
    if any(word.startswith("out=") for word in words):
        write_atomically(settings.out / "explain.md", "\n".join(map(markdown, tables)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "tacbench explain",
        USAGE,
        __doc__,
        EXAMPLES,
        formatter_class=argparse.RawTextHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--id", action="append", default=[], help="a pair, a topic or TOPIC/HYPOTHESIS; may be repeated")
    add("--split", choices=("train", "dev", "test"), help="default: dev, if there is one")
    add("--row", metavar="NAME", help="the row of the experiment to explain (default: the first)")
    add("--against", metavar="NAME", help="a second row, such as a baseline: shows what flips")
    add("--top", type=_positive, default=Request.top, metavar="N", help="items to list (%(default)s)")
    add(
        "--details",
        type=_positive,
        default=Request.details,
        metavar="N",
        help="items to show in full (%(default)s)",
    )
    add(
        "--ngram", type=_positive, default=Request.ngram, metavar="N", help="length of the hits (%(default)s)"
    )
    add_config_dir(parser)
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _settings(words: list[str], flags: list[str], names_a_row: bool) -> Settings:
    if any(not is_override(word) and not word.startswith("-") for word in words):
        return read_run_settings("explain", __doc__, [*words, *flags])
    experiments = read_command(
        [*([] if names_a_row else ["baselines=false", "named_variants=false"]), *words, *flags]
    )
    if len(experiments) != 1:
        raise TacbenchError(
            "explain takes one corpus and scorer; list several values only for system settings"
        )
    return experiments[0]


def _split(settings: Settings, corpus: Corpus) -> str:
    """Mistakes are studied on dev. Outside run files are for the last split, as in `score`."""
    present = [name for name in ("dev", "test", "train") if name in settings.splits and name in corpus.splits]
    is_outside = any(not (path / MANIFEST).exists() for path in settings.saved)
    return "test" if is_outside and "test" in present else [*present, *settings.splits, "test"][0]


def _rows(report: Report, row: str | None, against: str | None) -> list[Result]:
    """An experiment of just two runs is taken as a request to contrast them."""
    results = {result.variant.name: result for result in report.results if result.predictions}
    own = [name for name, result in results.items() if result.variant.role is not Role.BASELINE]
    known = [*(variant.name for variant in report.settings.variants), *results]
    names = (
        own if len(own) == 2 and not (row or against) else [row or known[0], *([against] if against else [])]
    )
    for name in names:
        if name in report.failures:
            raise TacbenchError(f"{name} failed: {report.failures[name]}")
        if name not in results:
            raise unknown("row", name, results)
    return [results[name] for name in names]
