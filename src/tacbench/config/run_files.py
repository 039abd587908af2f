"""The experiment behind a command that names runs as plain paths, as `score` and `compare` do."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from data_readers.files.folders import existing
from tacbench.config.catalogue import check_targets
from tacbench.config.compose import read_command
from tacbench.config.experiments import Experiment, with_encoding
from tacbench.config.overrides import is_setting, quote
from tacbench.errors import TacbenchError
from tacbench.running.recipe import Recipe
from tacbench.running.store import MANIFEST, Run, is_stored_run, named_paths


def experiment_on_runs(
    verb: str, words: Sequence[str], references: Sequence[str], gold: str | None, flags: Sequence[str]
) -> Experiment:
    """The corpus is the one named, else that of a stored run, else the references that a run file carries."""
    overrides = [word for word in (*words, *references) if is_setting(word)]
    paths, reference_paths = (
        [existing(w) for w in some if not is_setting(w)] for some in (words, references)
    )
    if not paths:
        raise TacbenchError(f"name a run file or folder before the options; see `tacbench {verb} --help`")
    named = any(word.startswith(("corpus=", "experiment=")) for word in overrides)
    if sum(map(bool, (named, reference_paths, gold))) > 1:
        raise TacbenchError("give only one of corpus=, --references and --gold")
    stored = None
    if not (named or reference_paths or gold):
        stored = next(map(Run.open, filter(is_stored_run, paths)), None)
    corpus, files = (None, {}) if named else _corpus(paths, reference_paths, gold, stored)
    defaults = {"saved": [*map(str, paths)], "baselines": False, "out": f"reports/{verb}", "title": "Results"}
    chosen = [f"corpus={quote(corpus)}"] if corpus else []
    (experiment,) = read_command([*chosen, *overrides, *flags], defaults | files)
    options = experiment.options
    if stored:
        inherited = with_encoding(_inherited(stored, experiment.corpus, overrides), options.encoding)
        experiment = replace(experiment, corpus=inherited)
    elif not (named or reference_paths or gold):  # the run's own table is the corpus too
        corpus_columns = experiment.corpus.setting("columns")
        shared = {key: options.columns.get(key) or corpus_columns[key] for key in ("id", "system", "split")}
        options = replace(options, columns={**options.columns, **shared})
        experiment = replace(
            experiment, corpus=experiment.corpus.replace({"columns": {**corpus_columns, **shared}})
        )
    return replace(experiment, options=replace(options, ranks_by_first=True))


def _corpus(
    paths: Sequence[Path], references: Sequence[Path], gold: str | None, stored: Run | None
) -> tuple[str, dict[str, Any]]:
    """Its name, and the settings that name its files."""
    if gold:
        return "rte_search" if Path(gold).is_dir() else "rte_pairs", {"corpus.test": gold}
    if stored and stored.corpus.target:
        return stored.corpus.name, {}
    if references or (not paths[0].is_dir() and paths[0].suffix.lower() not in (".txt", ".xml")):
        return "references", {"corpus.paths": [*map(str, references or paths[:1])]}
    raise TacbenchError("say what to score against: corpus=NAME, --references FILES or --gold FILE")


def _inherited(stored: Run, configured: Recipe, overrides: Sequence[str]) -> Recipe:
    """The run's corpus, with what the command changes, such as the path of data that has moved."""
    check_targets(stored.corpus, Path(str(stored.folder), MANIFEST))
    keys = [
        word.partition("=")[0].removeprefix("corpus.") for word in overrides if word.startswith("corpus.")
    ]
    keys += named_paths(configured.settings) if configured.sample else ()  # a sample moves with the package
    return stored.corpus.replace({key: configured.setting(key) for key in keys})
