"""Shows why a run decided as it did: its errors by cause, its worst items, or what flips between two runs."""

import argparse
from collections.abc import Sequence

from tacbench.api.explaining import explanation
from tacbench.cli.arguments import read_run_arguments
from tacbench.cli.options import add_config_dir
from tacbench.config.compose import read_command
from tacbench.config.experiments import Experiment
from tacbench.config.overrides import is_override
from tacbench.errors import TacbenchError
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.output_folder import output_folder
from tacbench.reporting.render.terminal import show

USAGE = "%(prog)s [RUN [RUN]] [KEY=VALUE]... [options]"
EXAMPLES = """RUN is a stored run or anyone's run file, as for `score`; the settings are those of `run`.

examples:
  tacbench explain system=uaic corpus=rte3
  tacbench explain system=pkutm_rte corpus=propsegment out=why     # writes causes.csv and evidence.csv
  tacbench explain system=uaic corpus=rte3 --id 17
  tacbench explain system=uaic corpus=rte3 ablate=true --against "uaic no wordnet"
  tacbench explain -m system=pkutm_summ corpus=multiling2011 system.similarity=cosine,asymmetric
  tacbench explain corpus=summeval submissions=true scorer=faithfulness --row M20
  tacbench explain runs/uaic-rte3-KEY runs/overlap-rte3-KEY
"""


def main(arguments: Sequence[str]) -> None:
    options, words = _parser().parse_known_args(arguments or ["--help"])
    experiment = _experiment(words, options.config_flags, names_a_row=bool(options.row or options.against))
    request = Request(options.id, options.top, options.details, options.ngram)
    report = explanation(experiment, request, options.split, options.row, options.against)
    if any(word.startswith("out=") for word in words):
        with output_folder(experiment.out, [*experiment.saved, *report.inputs], adds=True) as draft:
            report.write_draft(draft)
    for table in report.tables:
        show(table)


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


def _experiment(words: list[str], flags: list[str], names_a_row: bool) -> Experiment:
    if any(not is_override(word) and not word.startswith("-") for word in words):
        return read_run_arguments("explain", __doc__, [*words, *flags])
    experiments = read_command(
        [*([] if names_a_row else ["baselines=false", "named_variants=false"]), *words, *flags]
    )
    if len(experiments) != 1:
        raise TacbenchError(
            "explain takes one corpus and scorer; list several values only for system settings"
        )
    return experiments[0]
