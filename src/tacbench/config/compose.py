"""From command lines and names to configs, experiments and recipes, by Hydra's compose API."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Any

import hydra
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from tacbench.config.command import Command
from tacbench.config.experiments import GROUPS, Experiment, Job, Lookup, checked_config
from tacbench.config.overrides import key_of, quote, quoted
from tacbench.config.sources import PRIMARY, session
from tacbench.config.sources import SAMPLES as SAMPLES
from tacbench.config.sweeps import gather
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import MAX_GRID, check_grid_size
from tacbench.running import plugins
from tacbench.running.recipe import Recipe

UNPLACED = "${out}"  # the default of hydra.run.dir and hydra.sweep.dir


def read_command(arguments: Sequence[str], settings: Mapping[str, Any] | None = None) -> list[Experiment]:
    """The experiments that `key=value` words ask for: one, unless they sweep more than the system.

    `settings` are Python values by dotted keys. A word for the same key comes before them.
    """
    command = Command.of(arguments)
    with session(command.folders):
        return gather(Sweep.of(command).jobs(settings), command.text, lookup_in(command.folders))


def read_config(arguments: Sequence[str], settings: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The whole config, for the verbs that need only some of it. Groups are recipes."""
    command = Command.of(arguments)
    with session(command.folders):
        job, *others = Sweep.of(command).jobs(settings)
    if others:
        raise TacbenchError("this verb takes one value for each setting; only `run` and `tune` sweep")
    return job.config


def settings_of(words: Sequence[str]) -> dict[str, Any]:
    """The Python values of `key=value` words, by their dotted keys."""
    with session(()):
        overrides = OverridesParser.create().parse_overrides([*map(quoted, words)])
        if strays := [each for each in overrides if each.is_sweep_override() or each.is_delete()]:
            raise TacbenchError(f"give {strays[0].key_or_group} one value; only `run` and `tune` sweep")
        return _plain(OmegaConf.create({each.key_or_group: each.value() for each in overrides}))


def recipes(group: str, name: str, folders: Sequence[str | Path] = ()) -> dict[str, Recipe]:
    """The config `GROUP/NAME.yaml` by its group, with any that it chooses, as a corpus does its scorer."""
    with session(folders):
        if folders:
            _find_plugins_in(folders)
        config = _plain(hydra.compose(PRIMARY, [f"{group}={quote(name)}"]))
    return checked_config(config | {group: {"name": name, **config[group]}})


def load(group: str, name: str, changes: Mapping[str, Any] | None = None) -> Any:
    """The corpus, system, scorer or retriever that a built-in config describes."""
    return recipes(group, name)[group].replace(changes or {}).build()


def lookup_in(folders: Sequence[str]) -> Lookup:
    return cache(lambda group, name: recipes(group, name, folders)[group])


@dataclass(frozen=True)
class Sweep:
    """The jobs of a command, of which there may be just one. It is used within a `session`."""

    command: Command
    overrides: Sequence[Override]  # with those of hydra.sweeper.params
    first: DictConfig  # as composed with the first of each list of values
    is_multirun: bool

    @classmethod
    def of(cls, command: Command) -> "Sweep":
        parse = OverridesParser.create(GlobalHydra.instance().config_loader()).parse_overrides
        overrides = parse(list(command.overrides))
        first = composed(command, [word for each in overrides for word in _words(each)[:1]])
        if (
            is_multirun := command.flags.multirun
            or command.verb == "tune"
            or first.hydra.mode is RunMode.MULTIRUN
        ):
            declared = [
                f"{key}={values}" for key, values in (first.hydra.sweeper.get("params") or {}).items()
            ]
            overrides = [*{each.get_key_element(): each for each in (*parse(declared), *overrides)}.values()]
        if any(each.is_sweep_override() and each.is_hydra_override() for each in overrides):
            raise TacbenchError("Hydra's own settings cannot be swept; give each one value")
        if first.hydra.job.chdir:
            raise TacbenchError("tacbench never changes directory; drop hydra.job.chdir")
        return cls(command, overrides, first, is_multirun)

    @property
    def swept(self) -> list[str]:
        return [key_of(each.get_key_element()) for each in self.overrides if each.is_sweep_override()]

    @property
    def first_words(self) -> list[str]:
        return [*self.first.hydra.overrides.task, *self.first.hydra.overrides.hydra]

    def jobs(self, settings: Mapping[str, Any] | None = None) -> list[Job]:
        """Every combination of the values."""
        if self.command.only_asks:
            raise TacbenchError("only `run` and `tune` take Hydra's flags, such as --cfg")
        choices = [*map(_words, self.overrides)]
        check_grid_size(prod(map(len, choices)))
        if self.swept and not self.is_multirun:
            key, remedy = self.swept[0], "add --multirun to sweep them, or write a list in [brackets]"
            raise TacbenchError(f"{key} is given several values; {remedy}")
        if not all(choices) or self.first.hydra.runtime.choices["hydra/sweeper"] != "basic":
            raise TacbenchError(
                "to search a range, use `tacbench run -m hydra/sweeper=optuna`; or list values"
            )
        return [self.job(words, self.swept, settings) for words in product(*choices)]

    def job(
        self, words: Sequence[str], swept: Iterable[str], settings: Mapping[str, Any] | None = None
    ) -> Job:
        config = self.first if sorted(words) == sorted(self.first_words) else composed(self.command, words)
        HydraConfig.instance().set_config(config)  # for interpolations such as ${hydra:runtime.cwd}
        typed = set(map(key_of, words))
        given = {key: value for key, value in (settings or {}).items() if key not in typed}
        if place := self._place(typed):
            given["out"] = place
        if self.is_multirun:
            given["named_variants"] = False
        return job_of(config, self.command.folders, swept, given)

    def _place(self, typed: set[str]) -> str | None:
        """The folder that Hydra's own settings name, if they do."""
        for kind in ("sweep", "run") if self.is_multirun else ("run", "sweep"):
            if _plain(self.first.hydra[kind], resolve=False)["dir"] != UNPLACED:
                if {"out", f"hydra.{kind}.dir"} <= typed:
                    raise TacbenchError(f"out and hydra.{kind}.dir both place the results; drop one")
                return None if "out" in typed else str(self.first.hydra[kind].dir)
        return None


def composed(command: Command, words: Sequence[str]) -> DictConfig:
    return hydra.compose(primary_of(command), list(words), return_hydra_config=True)


def primary_of(command: Command) -> str:
    """A config that is run again lies over ours, so it opens although later releases have more settings."""
    if command.saved is None:
        return PRIMARY
    ConfigStore.instance().store("tacbench_saved", {"defaults": [PRIMARY, "_self_"], **command.saved})
    return "tacbench_saved"


def job_of(config: DictConfig, folders: Sequence[str], swept: Iterable[str], given: Mapping[str, Any]) -> Job:
    """That of the config which Hydra is running. Each recipe has its file's name."""
    _find_plugins_in(folders)
    choices, own = (
        HydraConfig.get().runtime.choices,
        OmegaConf.masked_copy(config, [*set(config) - {"hydra"}]),
    )
    plain, written = _plain(own), _plain(own, resolve=False)
    for each in (plain, written):
        each.update({group: {"name": choices[group], **each[group]} for group in GROUPS if choices[group]})
    for key, value in given.items():
        node, last = _holder(plain, key)
        node[last] = str(value) if isinstance(value, Path) else value
    values = {key: choices[key] if key in choices else dict.get(*_holder(plain, key)) for key in swept}
    cells = {
        key: json.dumps(v, ensure_ascii=False) if isinstance(v, list | dict) else v
        for key, v in values.items()
    }
    return Job(checked_config(plain), choices["experiment"], cells, written)


def _holder(config: dict[str, Any], key: str) -> tuple[dict[str, Any], str]:
    """The mapping that has a dotted key's last part."""
    *path, last = key.split(".")
    for part in path:
        if not isinstance(config := config.get(part), dict):  # type: ignore[assignment]
            raise TacbenchError(f"there is no setting '{key}'; add `--cfg job` to see the settings")
    return config, last


def _words(override: Override) -> list[str]:
    """One for each of its values, and none for an interval."""
    if not override.is_sweep_override():
        return [str(override.input_line)]
    values = override.sweep_string_iterator() if override.is_discrete_sweep() else ()
    return [f"{override.get_key_element()}={value}" for value in islice(values, MAX_GRID + 1)]


def _find_plugins_in(folders: Sequence[str | Path]) -> None:
    plugins.look_in([str(Path(folder).absolute()) for folder in (*folders, ".")])


def _plain(config: DictConfig, resolve: bool = True) -> Any:
    return OmegaConf.to_container(config, resolve=resolve, throw_on_missing=True)
