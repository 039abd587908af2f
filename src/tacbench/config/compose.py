"""The only module that imports Hydra. It turns command lines and config names into plain data."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import islice
from math import prod
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import hydra
import yaml
from hydra._internal.core_plugins import file_config_source
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

import data_readers
from tacbench.config.experiments import Lookup, checked, read_settings
from tacbench.config.files import read_config, yaml_problem
from tacbench.config.overrides import overrides_and_flags, quote, search_path
from tacbench.config.sweeps import MAX_GRID, Job, check_grid_size, gather
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation.variants import Node, Settings
from tacbench.model import Task
from tacbench.running.migration import migrated
from tacbench.running.recipe import allow_imports_from, build, changed
from tacbench.support.locations import CONF

Read = TypeVar("Read")

GROUPS = ("system", "corpus", "scorer", "retrieval")
LOCAL_LAUNCHER = [
    "hydra.launcher=0",  # so that the next line replaces the launcher instead of merging into it
    "hydra.launcher={_target_: hydra._internal.core_plugins.basic_launcher.BasicLauncher}",
]
SAMPLES = Path(data_readers.__file__).with_name("samples")

OmegaConf.register_new_resolver("sample", lambda name: str(SAMPLES / name), replace=True)


def read_command(
    arguments: Sequence[str], launch: Callable[[Settings], object] | None = None
) -> list[Settings]:
    """The experiments that a `run` command line asks for: one, unless it sweeps more than the system.

    If it chooses a launcher plug-in, each job of the sweep is first handed to `launch` there.
    `--help` and `--cfg` print their answer and ask for none.
    """
    jobs = _compose_each(arguments, partial(_job, arguments, cache(_running_node)))
    if launch and any(job.launcher != "basic" for job in jobs):
        try:
            _hydra_main(partial(_launch, launch), *overrides_and_flags(arguments))
        except Exception as error:  # whatever is missing from the store is computed by the caller
            print(f"tacbench: the launcher failed ({_first_line(error)}); finishing here", file=sys.stderr)
    return gather(jobs)


def read_nodes(arguments: Sequence[str]) -> Node:
    """The whole config for `key=value` words, for the verbs that need only some of its nodes."""
    composed = _compose_each(arguments, _named)
    if len(composed) != 1:
        raise TacbenchError("this verb takes one value for each setting; only `run` and `tune` sweep")
    return checked(composed[0])


def default_scorer(task: Task) -> Node:
    return node("scorer", "rouge" if task is Task.SUMMARIZATION else task.value)


def node(group: str, name: str) -> Node:
    """The config `conf/<group>/<name>.yaml`, with its defaults merged in."""
    with _plain_errors(), _own_hydra(), hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        return _node(group, name)


def load(group: str, name: str, changes: Mapping[str, Any] | None = None) -> Any:
    """The corpus, system, scorer or retriever that a config describes."""
    return build(changed(node(group, name), changes or {}))


def _compose_each(arguments: Sequence[str], read: Callable[[DictConfig], Read]) -> list[Read]:
    """Runs the Hydra app in this process, whatever its launcher, only to read each job's config."""
    overrides, flags = overrides_and_flags(arguments)
    jobs: list[Read] = []
    errors: list[Exception] = []

    def task(config: DictConfig) -> None:
        try:
            jobs.append(read(config))
        except Exception as error:  # Hydra would print a line of its own
            errors.append(error)

    with _plain_errors(), tempfile.TemporaryDirectory() as scratch:
        check_grid_size(prod(map(_choices, overrides)))
        if not any(re.match(r"--(cfg|info|help|hydra-help)|-[cih]$", flag) for flag in flags):
            overrides += [*LOCAL_LAUNCHER, f"hydra.sweep.dir={quote(scratch)}"]
        _hydra_main(task, overrides, flags)
        if errors:
            raise errors[0]
    return jobs


def _hydra_main(task: Callable[[DictConfig], object], overrides: list[str], flags: list[str]) -> None:
    @hydra.main(str(CONF), "config", version_base="1.3")
    def app(config: DictConfig) -> None:
        task(config)

    with (
        _own_hydra(),
        patch.object(sys, "argv", ["tacbench run", *overrides, *flags]),
        patch.dict(os.environ, HYDRA_FULL_ERROR="1"),  # so that errors reach us instead of being printed
    ):
        app()


@contextmanager
def _own_hydra() -> Iterator[None]:
    """Sets aside the Hydra app of a program that calls us, and has config files read our way."""
    running = GlobalHydra.instance().hydra
    GlobalHydra.instance().clear()
    try:
        with patch.object(file_config_source, "open", _open_config, create=True):
            yield
    finally:
        GlobalHydra.instance().hydra = running


def _open_config(path: str, encoding: str) -> io.StringIO:
    file = io.StringIO(read_config(Path(path)))
    file.name = path
    return file


def _running_node(group: str, name: str) -> Node:
    return _node(group, name, _config_folders())


def _node(group: str, name: str, folders: Sequence[str] = ()) -> Node:
    config = hydra.compose("config", [f"{group}={quote(name)}", *search_path(folders)])
    return {"name": name, **_plain(config)[group]}


def _launch(launch: Callable[[Settings], object], config: DictConfig) -> None:
    with suppress(TacbenchError):  # it is met again, and reported, when the sweep is gathered
        launch(_job([], _running_node, config).settings)


def _job(arguments: Sequence[str], lookup: Lookup, config: DictConfig) -> Job:
    about = HydraConfig.get()
    choices, is_sweep = about.runtime.choices, about.mode is RunMode.MULTIRUN
    settings = read_settings(
        checked(_named(config)), choices["experiment"], lookup, arguments, _import_paths(), is_sweep
    )
    return Job(settings, tuple(about.overrides.task), choices["hydra/launcher"])


def _named(config: DictConfig) -> Node:
    """The running job's config, in which each chosen node carries its file's name."""
    allow_imports_from(_import_paths())
    plain, choices = _plain(config), HydraConfig.get().runtime.choices
    return plain | {group: {"name": choices[group], **plain[group]} for group in GROUPS if choices[group]}


def _import_paths() -> list[str]:
    return [*_config_folders(), str(Path.cwd())]


def _config_folders() -> list[str]:
    sources = HydraConfig.get().runtime.config_sources
    return [source.path for source in sources if "command-line" in source.provider]


def _plain(config: DictConfig) -> Any:
    return migrated(OmegaConf.to_container(config, resolve=True, throw_on_missing=True))


def _choices(override: str) -> int:
    if "glob(" in override or not re.search(r"[,(]", override):
        return 1
    parsed = OverridesParser.create().parse_override(override)
    if "range(" in override and parsed.is_range_sweep():
        return len(list(islice(parsed.value().range(), MAX_GRID + 1)))  # type: ignore[union-attr]
    return len(list(parsed.sweep_iterator())) if parsed.is_choice_sweep() else 1


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        raise _no_such_config(error) from None
    except yaml.MarkedYAMLError as error:
        raise yaml_problem(error.problem_mark and error.problem_mark.name, error) from None
    except RecursionError:
        raise TacbenchError("a setting is nested too deeply, or refers to itself; simplify it") from None
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, UnicodeError) as error:
        raise TacbenchError(_explanation(error)) from None


def _no_such_config(error: MissingConfigException) -> TacbenchError:
    group, _, name = (error.missing_cfg_file or "").partition("/")
    if group == "corpus" and Path(name).exists():
        remedy = f"write corpus=rte_pairs (or rte_search, or jsonl) corpus.test={name}"
        return bad_input(name, None, f"is a path, not the name of a corpus; {remedy}")
    options = [option for option in error.options or () if not option.startswith("_")]
    return unknown(group, name, options) if options else TacbenchError(_first_line(error))


def _explanation(error: Exception) -> str:
    if re.match(r"(In '.*': )?Could not override '\w+@experiment", str(error)):
        return "an experiment's file must start with the line `# @package _global_`; add it"
    if key := re.match(r"Could not override '(.+?)'", str(error)):
        return f"there is no setting '{key[1]}'; add `--cfg job` to the command to see the settings"
    lines = [line.strip() for line in str(error).splitlines()]
    return "; ".join(line for line in lines if line and not line.startswith("See https"))


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
