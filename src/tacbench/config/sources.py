"""Where Hydra finds configs and how it reads them, through its interfaces for plug-ins."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.object_type import ObjectType
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.plugins.config_source import ConfigResult, ConfigSource
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

import data_readers
from tacbench.config.catalogue import completed, is_built_in_system
from tacbench.config.files import config_text, yaml_problem
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.support.locations import CONF

PRIMARY = "config"
SAMPLES = Path(data_readers.__file__).with_name("samples")
_searched: ContextVar[Sequence[Path]] = ContextVar("searched", default=())  # none in a user's own Hydra app

# ${sample:NAME} is a bundled file. ${sample:NAME,false} is null.
OmegaConf.register_new_resolver(
    "sample", lambda name, wanted=True: str(SAMPLES / name) if wanted else None, replace=True
)


class Folder(ConfigSource):
    """Files in any Unicode encoding, within our limits. A built-in system's is completed by its class."""

    @staticmethod
    def scheme() -> str:
        return "tacbench"

    def load_config(self, config_path: str) -> ConfigResult:
        text = config_text(file := self._file(config_path))
        try:
            config = OmegaConf.create(completed(file) if is_built_in_system(file) else text)
            header = self._get_header_dict(text)
        except (yaml.YAMLError, ValueError, AssertionError) as error:
            raise yaml_problem(file, error) from None
        return ConfigResult(self.provider, self.full_path(), config, header)

    def is_config(self, config_path: str) -> bool:
        """A report's folder may be a --config-dir, and its config.yaml is not the one to start from."""
        file = self._file(config_path)
        return file.is_file() and file != Path(self.path, f"{PRIMARY}.yaml")

    def is_group(self, config_path: str) -> bool:
        return Path(self.path, config_path).is_dir()

    def available(self) -> bool:
        return self.is_group("")

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        names: list[str] = []
        for path in Path(self.path, config_path).iterdir():
            self._list_add_result(names, str(Path(config_path, path.name)), path.name, results_filter)
        return sorted(set(names))

    def _file(self, config_path: str) -> Path:
        return Path(self.path, self._normalize_file_name(config_path))


class OwnFoldersFirst(SearchPathPlugin):
    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        for folder in _searched.get():
            search_path.prepend("tacbench", f"{Folder.scheme()}://{folder}", anchor="main")


@contextmanager
def session(folders: Sequence[str | Path]) -> Iterator[Any]:
    """Hydra, with its errors as one line each. The Hydra app of a program that calls us is set aside."""
    running, job = GlobalHydra.instance().hydra, HydraConfig.instance().cfg
    GlobalHydra.instance().clear()
    for plugin in (Folder, OwnFoldersFirst):
        Plugins.instance().register(plugin)
    before = _searched.set([*(Path(folder).absolute() for folder in folders), CONF])
    try:
        hydra.initialize_config_dir(str(CONF), version_base="1.3")
        yield GlobalHydra.instance().hydra
    except MissingConfigException as error:
        raise _no_such_config(error) from None
    except RecursionError:
        raise TacbenchError("a setting is nested too deeply, or refers to itself; simplify it") from None
    except (HydraException, OmegaConfBaseException, UnicodeError) as error:
        raise TacbenchError(_explanation(error)) from None
    finally:
        _searched.reset(before)
        GlobalHydra.instance().hydra, HydraConfig.instance().cfg = running, job


def _no_such_config(error: MissingConfigException) -> TacbenchError:
    missing = error.missing_cfg_file or ""
    group, _, name = missing.rpartition("/") if missing.startswith("hydra/") else missing.partition("/")
    if group == "corpus" and Path(name).exists():
        remedy = f"write corpus=rte_pairs (or rte_search, or jsonl) corpus.test={name}"
        return bad_input(name, None, f"is a path, not the name of a corpus; {remedy}")
    if extra := {"optuna": "optuna", "submitit": "slurm"}.get(name.partition("_")[0]):
        return TacbenchError(
            f'{group}={name} needs an extra; run pip install ".[{extra}]" in the tacbench folder'
        )
    options = [option for option in error.options or () if not option.startswith("_")]
    return unknown(group, name, options) if options else TacbenchError(str(error).strip().partition("\n")[0])


def _explanation(error: Exception) -> str:
    if re.match(r"(In '.*': )?Could not override '\w+@experiment", str(error)):
        return "an experiment's file must start with the line `# @package _global_`; add it"
    if key := re.match(r"Could not override '(.+?)'", str(error)):
        return f"there is no setting '{key[1]}'; add `--cfg job` to the command to see the settings"
    if unset := re.search(r"(?s)Environment variable '(.+?)' not found.*full_key: (\S+)", str(error)):
        return f"{unset[2]} is read from the variable {unset[1]}; set that, or add {unset[2]}=VALUE"
    lines = [line.strip() for line in str(error).splitlines()]
    return "; ".join(line for line in lines if line and not line.startswith("See https"))
