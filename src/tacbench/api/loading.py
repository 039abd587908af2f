"""Corpora, systems, scorers and runs: those that `conf/` names, and a user's own files and DataFrames."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike, sep
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from tacbench.errors import TacbenchError, bad_input, one_line_error
from tacbench.model import Corpus
from tacbench.running.output import Output
from tacbench.running.recipe import Recipe
from tacbench.running.store import MANIFEST, Run, is_stored_run

if TYPE_CHECKING:
    from data_readers.runs.findings import RunFindings

Columns: TypeAlias = Mapping[str, str | None] | None
Folder: TypeAlias = str | PathLike[str] | None
Source: TypeAlias = Any  # a path, a DataFrame or a Hugging Face Dataset


def load_corpus(name: str, config_dir: Folder = None, **settings: Any) -> Corpus:
    """A corpus from `tacbench list corpora`, as in `load_corpus("multiling2011", language="french")`."""
    from tacbench.config.experiments import corpus_of

    config = _configs("corpus", name, config_dir)
    recipe = config["corpus"].replace({k: str(v) if isinstance(v, Path) else v for k, v in settings.items()})
    is_own_task = recipe.setting("task") == config["corpus"].setting("task")  # or its scorer may not fit
    corpus = corpus_of(recipe)
    return replace(corpus, scorer=config.get("scorer", corpus.scorer)) if is_own_task else corpus


def load_system(name: str, config_dir: Folder = None, variant: str | None = None, **settings: Any) -> Any:
    """A system that `tacbench list systems` names, or one of its named variants, with any changes."""
    recipe = named("system", name, config_dir)
    if variant:
        recipe = replace(recipe.variant(variant), name=f"{name} {variant}", variants={})
    return replace(recipe.replace(settings), name=changed_name(recipe.name, settings)).build_for_user()


def load_scorer(name: str, config_dir: Folder = None, **settings: Any) -> Any:
    """A scorer that `tacbench list scorers` names, as in `load_scorer("tac2010", stem=False)`."""
    return named("scorer", name, config_dir).replace(settings).build_for_user()


def read_pairs(
    test: Source,
    dev: Source = None,
    train: Source = None,
    labels: Sequence[object] | Mapping[Any, object] | None = None,
    columns: Mapping[str, str | None] | None = None,
    **settings: Any,
) -> Corpus:
    """A corpus of text-hypothesis pairs, from files or DataFrames.

    `labels` says what numbers mean, as in `["entailment", "no_entailment"]`. `columns` names those that
    lack their usual names, as in `{"text": "article"}`. A column `split` gives the splits. The other
    settings are `ways`, `key` and `encoding`.
    """
    from data_readers import rte_pairs

    corpus = rte_pairs.read(train=train, dev=dev, test=test, labels=labels, columns=columns, **settings)
    return replace(corpus, name="pairs")


def read_topics(
    test: Source, dev: Source = None, max_words: int | None = None, language: str = "english", **settings: Any
) -> Corpus:
    """A corpus of documents with their reference summaries, from files or DataFrames.

    Summaries are cut only if `max_words` is given. The other settings are `train`, `columns` and `encoding`.
    """
    from data_readers import jsonl

    corpus = jsonl.read(dev=dev, test=test, max_words=max_words, language=language, **settings)
    return replace(corpus, name="topics")


def read_run(
    source: Source,
    corpus: Corpus | str,
    split: str = "test",
    columns: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
) -> Run:
    """A stored run, a run file or a DataFrame of predictions. The result goes wherever a system does."""
    runs = read_runs(source, as_corpus(corpus), [split], columns, encoding)
    if len(runs) > 1:
        names = ", ".join(run.name for run in runs[:5])
        raise TacbenchError(
            f"there are {len(runs)} runs here, such as {names}; give them to compare as they are"
        )
    if runs[0].faults:
        raise TacbenchError(runs[0].faults[0])
    return runs[0]


def read_runs(
    source: Source, corpus: Corpus, splits: Sequence[str], columns: Columns, encoding: str | None
) -> Sequence[Run]:
    path = Path(source).expanduser() if isinstance(source, str | PathLike) else None
    if path and is_stored_run(path):
        return [Run.open(path)]
    stored = stored_runs_under(path) if path else []
    runs = [opened_alone(folder) for folder in stored if folder.parent == path]
    read: dict[object, Run] = {}  # each with all its splits
    for found in findings_on(path or source, corpus, splits, columns, encoding, stored):
        run = read.get(key := (found.name, found.source)) or Run(found.name, team=found.team, path=path)
        read[key] = run = replace(run, faults=(*run.faults, *found.faults))
        if found.predictions is not None:
            run.keep(found.split, Output.of_outside(found.predictions, found.scores, [found.note]))
    if runs or read:
        return [*read.values(), *runs]
    raise bad_input(path, None, f"holds no runs but those stored in {stored[0].parent}; name that folder")


def findings_on(
    source: Source,
    corpus: Corpus,
    splits: Sequence[str],
    columns: Columns,
    encoding: str | None,
    stored: Sequence[Path],
    strict: bool = False,
) -> "list[RunFindings]":
    """What `score` and `check` both find. Runs answer the last of the splits."""
    from data_readers.runs import reading
    from tacbench.evaluation.leaks import misnamed

    *others, split = splits
    if split not in corpus.splits:
        raise TacbenchError(f"{corpus.name} has no split '{split}', only {', '.join(corpus.splits)}")
    found = reading.read_runs(source, corpus, split, columns, encoding, strict, stored)
    for run in found if others and isinstance(source, Path) else ():
        run.faults[:0] = misnamed(Path(str(run.source)), source, corpus, split)
    return found


def stored_runs_under(folder: Path) -> list[Path]:
    return sorted(filter(is_stored_run, (file.parent for file in folder.rglob(MANIFEST))))


def opened_alone(folder: Path) -> Run:
    """A stored run among others. A damaged one stops no other, and none has its system run."""
    try:
        if not (run := Run.open(folder)).is_finished:
            raise bad_input(folder / MANIFEST, None, "has no checksum of its corpus; run the system again")
        return run
    except Exception as error:
        fault = str(one_line_error(error)).removeprefix(f"{folder.parent}{sep}")
        return Run(folder.name, faults=(fault,), path=folder)


def as_corpus(corpus: object) -> Corpus:
    if isinstance(corpus, str):
        return load_corpus(corpus)
    if not isinstance(corpus, Corpus):
        kind = type(corpus).__name__
        raise TacbenchError(
            f"the corpus cannot be a {kind}; make one with read_pairs or read_topics, or name one"
        )
    return corpus


def named(group: str, name: str, config_dir: Folder = None) -> Recipe:
    return _configs(group, name, config_dir)[group]


def changed_name(name: str, settings: Mapping[str, Any]) -> str:
    """As in `uaic dirt=false`. A long or nested value is left out."""
    plain = {key: str(v).lower() if isinstance(v, bool) else str(v) for key, v in settings.items()}
    return " ".join([name, *(f"{key}={value}" for key, value in plain.items() if len(value) <= 40)])


def _configs(group: str, name: str, config_dir: Folder) -> dict[str, Recipe]:
    if not isinstance(name, str):
        raise TacbenchError(f"the name of a {group} cannot be a {type(name).__name__}; see `tacbench list`")
    if not config_dir:
        return _built_in(group, name)
    if not (folder := Path(config_dir).expanduser()).is_dir():
        raise bad_input(config_dir, None, "is no folder; config_dir= names the one that holds your configs")
    return _composed(group, name, folder)


def _composed(group: str, name: str, *folders: Path) -> dict[str, Recipe]:
    from tacbench.config.compose import recipes  # Hydra is slow to import

    return recipes(group, name, folders)


_built_in = cache(_composed)  # a user's configs may be edited between calls, but ours are not
