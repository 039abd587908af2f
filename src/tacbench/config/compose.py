"""The only module that imports Hydra. It turns command lines and names into experiments and recipes."""

import io
import os
import re
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cache, partial
from itertools import islice
from math import prod
from pathlib import Path
from typing import Any, TypeVar

import hydra
import yaml
from hydra._internal.core_plugins import file_config_source
from hydra._internal.hydra import Hydra
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

import data_readers
from tacbench.config.catalogue import completed
from tacbench.config.experiments import GROUPS, Experiment, Lookup, checked_config, experiment_of
from tacbench.config.files import config_text, preferred, yaml_problem
from tacbench.config.overrides import config_folders, overrides_and_flags, quote, search_path
from tacbench.config.sweeps import Job, gather
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation.variants import MAX_GRID, check_grid_size
from tacbench.running import plugins
from tacbench.running.recipe import Recipe
from tacbench.support.locations import CONF

Read = TypeVar("Read")

LOCAL_LAUNCHER = [
    "hydra.launcher=0",  # so that the next line replaces the launcher instead of merging into it
    "hydra.launcher={_target_: hydra._internal.core_plugins.basic_launcher.BasicLauncher}",
]
SAMPLES = Path(data_readers.__file__).with_name("samples")

OmegaConf.register_new_resolver("sample", lambda name: str(SAMPLES / name), replace=True)


def read_command(
    arguments: Sequence[str], launch: Callable[[Sequence[Experiment]], object] | None = None
) -> list[Experiment]:
    """The experiments that a `run` command line asks for: one, unless it sweeps more than the system.

    If it chooses a launcher plug-in, each job of the sweep is first handed to `launch` there.
    `--help` and `--cfg` print their answer and ask for none.
    """
    jobs = _compose_each(arguments, partial(_job, arguments, cache(_recipe_in_job)))
    if launch and any(job.launcher != "basic" for job in jobs):
        try:
            _hydra_main(partial(_launch, launch), *overrides_and_flags(arguments))
        except Exception as error:  # whatever is missing from the store is computed by the caller
            print(f"tacbench: the launcher failed ({_first_line(error)}); finishing here", file=sys.stderr)
    return gather(jobs)


def read_config(arguments: Sequence[str]) -> dict[str, Any]:
    """The whole config for `key=value` words, for the verbs that need only some of it. Groups are recipes."""
    composed = _compose_each(arguments, _checked)
    if len(composed) != 1:
        raise TacbenchError("this verb takes one value for each setting; only `run` and `tune` sweep")
    return composed[0]


def recipes(group: str, name: str, folders: Sequence[str | Path] = ()) -> dict[str, Recipe]:
    """The config `GROUP/NAME.yaml` by its group, with any that it chooses, as a corpus does its scorer."""
    own = [str(Path(folder).absolute()) for folder in folders]
    with _plain_errors(), _own_hydra(own), hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        if own:
            plugins.look_in([*own, str(Path.cwd())])
        return _recipes(group, name, own)


def load(group: str, name: str, changes: Mapping[str, Any] | None = None) -> Any:
    """The corpus, system, scorer or retriever that a built-in config describes."""
    return recipes(group, name)[group].replace(changes or {}).build()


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

    folders, flags = config_folders(flags)
    # Hydra composes the whole config once just to see if it asks for a sweep, which only these can.
    may_set_mode = any(word.lstrip("+").startswith(("experiment", "hydra.mode")) for word in overrides)
    with (
        _own_hydra(folders),
        _set(vars(sys), "argv", ["tacbench run", *overrides, *search_path(folders), *flags]),
        _set(os.environ, "HYDRA_FULL_ERROR", "1"),  # so that errors reach us instead of being printed
        nullcontext() if may_set_mode else _without_mode(),
    ):
        app()


@contextmanager
def _without_mode() -> Iterator[None]:
    get_mode, Hydra.get_mode = Hydra.get_mode, lambda *_, **__: None  # type: ignore[method-assign]
    try:
        yield
    finally:
        Hydra.get_mode = get_mode  # type: ignore[method-assign]


@contextmanager
def _set(mapping: MutableMapping[str, Any], key: str, value: object) -> Iterator[None]:
    """As `unittest.mock.patch.dict`, which takes a twentieth of a second to import."""
    before = {key: mapping[key]} if key in mapping else {}
    mapping[key] = value
    try:
        yield
    finally:
        del mapping[key]
        mapping.update(before)


@contextmanager
def _own_hydra(folders: Sequence[str]) -> Iterator[None]:
    """Sets aside the Hydra app of a program that calls us, and has config files read our way."""
    running = GlobalHydra.instance().hydra
    GlobalHydra.instance().clear()
    try:
        with _set(vars(file_config_source), "open", partial(_open_config, folders)):
            yield
    finally:
        GlobalHydra.instance().hydra = running


def _open_config(folders: Sequence[str], path: str, encoding: str) -> io.StringIO:
    chosen = preferred(Path(path), folders)
    is_ours = chosen.resolve().parent == CONF.resolve() / "system"
    file = io.StringIO(yaml.safe_dump(completed(chosen), sort_keys=False) if is_ours else config_text(chosen))
    file.name = str(chosen)
    return file


def _recipe_in_job(group: str, name: str) -> Recipe:
    return _recipes(group, name, _config_folders())[group]


def _recipes(group: str, name: str, folders: Sequence[str]) -> dict[str, Recipe]:
    config = _plain(hydra.compose("config", [f"{group}={quote(name)}", *search_path(folders)]))
    return checked_config(config | {group: {"name": name, **config[group]}})


def _launch(launch: Callable[[Sequence[Experiment]], object], config: DictConfig) -> None:
    with suppress(TacbenchError):  # it is met again, and reported, when the sweep is gathered
        launch([_job([], _recipe_in_job, config).experiment])


def _job(arguments: Sequence[str], lookup: Lookup, config: DictConfig) -> Job:
    about, found = HydraConfig.get(), _checked(config)
    found["named_variants"] &= about.mode is not RunMode.MULTIRUN
    choices, command = about.runtime.choices, shlex.join(["tacbench", "run", *arguments])
    experiment = experiment_of(found, choices["experiment"], command, lookup)
    return Job(experiment, tuple(about.overrides.task), choices["hydra/launcher"])


def _checked(config: DictConfig) -> dict[str, Any]:
    """The running job's config, in which each recipe has its file's name."""
    plugins.look_in([*_config_folders(), str(Path.cwd())])
    plain, choices = _plain(config), HydraConfig.get().runtime.choices
    return checked_config(plain | {g: {"name": choices[g], **plain[g]} for g in GROUPS if choices[g]})


def _config_folders() -> list[str]:
    sources = HydraConfig.get().runtime.config_sources
    return [source.path for source in sources if "command-line" in source.provider]


def _plain(config: DictConfig) -> Any:
    return OmegaConf.to_container(config, resolve=True, throw_on_missing=True)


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
