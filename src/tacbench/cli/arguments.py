"""Command lines that name saved runs as plain paths."""

import argparse
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from data_readers.files.folders import existing
from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.catalogue import check_targets
from tacbench.config.compose import read_command
from tacbench.config.overrides import is_setting, quote, quoted_list
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Node, Settings
from tacbench.running.recipe import changed, setting
from tacbench.running.store import MANIFEST, Run


def read_run_settings(verb: str, description: str, arguments: list[str]) -> Settings:
    """The corpus is the one named, else that of a stored run, else the references that a run file carries."""
    options = _parser(verb, description).parse_intermixed_args(arguments)
    overrides = [word for word in (*options.words, *options.references) if is_setting(word)]
    paths, references = (_paths(words) for words in (options.words, options.references))
    if not paths:
        raise TacbenchError(f"name a run file or folder before the options; see `tacbench {verb} --help`")
    named = any(word.startswith(("corpus=", "experiment=")) for word in overrides)
    if sum(map(bool, (named, references, options.gold))) > 1:
        raise TacbenchError("give only one of corpus=, --references and --gold")
    stored = None
    if not (named or references or options.gold):
        stored = next((Run.open(path) for path in paths if (path / MANIFEST).exists()), None)
    corpus = [] if named else _corpus_overrides(paths, references, options.gold, stored)
    defaults = [f"saved={quoted_list(paths)}", "baselines=false", f"out=reports/{verb}"]
    (settings,) = read_command([*defaults, *corpus, *overrides, *options.config_flags])
    if stored:
        settings = replace(settings, corpus=_inherited(stored, settings, overrides))
    asked = [name for name in settings.measures if name != "seconds"]
    if asked and not any((path / MANIFEST).exists() for path in paths):  # nothing to tune
        tuning = replace(settings.tuning, measure=settings.tuning.measure or asked[0])
        settings = replace(settings, tuning=tuning)
    return replace(settings, name=verb, command=shlex.join(["tacbench", verb, *arguments]))


def _parser(verb: str, description: str) -> argparse.ArgumentParser:
    parser = verb_parser(verb, description)
    add = parser.add_argument
    add("words", nargs="+", metavar="RUN|KEY=VALUE", help="run files or folders, and settings as for `run`")
    add(
        "--references",
        "-r",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="reference summaries, in place of corpus=",
    )
    add("--gold", metavar="PATH", help="labelled pairs or an RTE-6 folder, in place of corpus=")
    add_config_dir(parser)
    return parser


def _corpus_overrides(
    paths: Sequence[Path], references: Sequence[Path], gold: str | None, stored: Run | None
) -> list[str]:
    if gold:
        return [
            f"corpus={'rte_search' if Path(gold).is_dir() else 'rte_pairs'}",
            f"corpus.test={quote(gold)}",
        ]
    if stored:
        return [f"corpus={quote(str(stored.manifest.corpus.get('name')).partition(' ')[0])}"]
    if references or paths[0].suffix.lower() in (".jsonl", ".json", ".csv", ".tsv"):
        return ["corpus=references", f"corpus.paths={quoted_list(references or paths[:1])}"]
    raise TacbenchError("say what to score against: corpus=NAME, --references FILES or --gold FILE")


def _inherited(stored: Run, settings: Settings, overrides: Iterable[str]) -> Node:
    """The run's corpus, with what the command changes, such as the path of data that has moved."""
    check_targets(stored.manifest.corpus, stored.folder / MANIFEST, settings.import_paths)
    keys = [
        word.partition("=")[0].removeprefix("corpus.") for word in overrides if word.startswith("corpus.")
    ]
    return changed(stored.corpus, {key: setting(settings.corpus, key) for key in keys})


def _paths(words: Iterable[str]) -> list[Path]:
    return [existing(word) for word in words if not is_setting(word)]
