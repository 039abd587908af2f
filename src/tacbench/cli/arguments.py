"""Command lines that name saved runs as plain paths."""

import argparse
import shlex
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tacbench.errors import TacbenchError, bad_input
from tacbench.experiment.config import is_override, quote, read_command
from tacbench.experiment.settings import Settings
from tacbench.experiment.store import MANIFEST, Run


def run_parser(verb: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"tacbench {verb}", description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "words", nargs="+", metavar="RUN|KEY=VALUE", help="run files or folders, and settings as for `run`"
    )
    parser.add_argument(
        "--references",
        "-r",
        nargs="+",
        action="extend",
        metavar="PATH",
        help="reference summaries, in place of corpus=",
    )
    parser.add_argument(
        "--gold", metavar="PATH", help="labelled pairs or an RTE-6 folder, in place of corpus="
    )
    parser.add_argument("--config-dir", metavar="DIR", help="a folder of your own configs")
    return parser


def read_run_settings(verb: str, description: str, arguments: list[str]) -> Settings:
    """The corpus is the one named, else that of a stored run, else the references inside a JSON Lines run."""
    options = run_parser(verb, description).parse_intermixed_args(arguments)
    words = [*options.words, *filter(_is_setting, options.references or ())]
    overrides = [word for word in words if _is_setting(word)]
    references = [word for word in options.references or () if not _is_setting(word)]
    paths = [Path(word) for word in words if not _is_setting(word)]
    if not paths:
        raise TacbenchError(f"name a run file or folder before the options; see `tacbench {verb} --help`")
    for path in paths:
        if not path.exists():
            raise bad_input(path, None, "does not exist; check the path")
    stored = next((Run.open(path).manifest for path in paths if (path / MANIFEST).exists()), None)
    inherited = None
    if options.gold:
        overrides += [
            f"corpus={'rte_search' if Path(options.gold).is_dir() else 'rte_pairs'}",
            f"corpus.test={quote(options.gold)}",
        ]
    elif not any(word.startswith(("corpus=", "experiment=")) for word in overrides):
        if stored and not references:
            inherited = stored.corpus
            overrides.append(f"corpus={inherited['name'].split()[0]}")
        elif references or paths[0].suffix.lower() in (".jsonl", ".json"):
            overrides += ["corpus=references", f"corpus.paths={_listed(references or paths[:1])}"]
        else:
            raise TacbenchError("say what to score against: corpus=NAME, --references FILES or --gold FILE")
    elif references:
        raise TacbenchError("give either corpus= or --references, not both")
    flags = ["--config-dir", options.config_dir] if options.config_dir else []
    defaults = [f"saved={_listed(paths)}", "baselines=false", f"out=reports/{verb}"]
    (settings,) = read_command([*defaults, *overrides, *flags])
    command = shlex.join(["tacbench", verb, *arguments])
    return replace(settings, name=verb, command=command, corpus=inherited or settings.corpus)


def _is_setting(word: str) -> bool:
    return is_override(word) and not Path(word).exists()


def _listed(paths: Iterable[object]) -> str:
    return f"[{','.join(quote(str(path)) for path in paths)}]"
