"""A command line in Hydra's style: its overrides and its flags."""

import argparse
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tacbench.config.files import read_config_file
from tacbench.config.overrides import check_folders, is_override, key_of, quoted
from tacbench.errors import TacbenchError, bad_input
from tacbench.support.settings import checked

CHOSEN = ("system", "corpus", "scorer", "retrieval", "experiment")  # by the name of a file
EXAMPLES = """examples:
  tacbench run system=pkutm_rte corpus=rte3 ablate=true
  tacbench run experiment=ablations
  tacbench run -m system=pkutm_summ corpus=multiling2011 system.similarity=cosine,asymmetric
  tacbench run reports/ablations/config.yaml
  eval "$(tacbench run -sc install=bash)"

`tacbench list` names the systems, corpora and experiments. `--cfg job` prints the settings,
which docs/running.md explains.
"""


@dataclass(frozen=True)
class Command:
    verb: str
    arguments: tuple[str, ...]  # as typed
    overrides: tuple[str, ...]  # fit for Hydra's grammar
    folders: tuple[str, ...]
    flags: argparse.Namespace
    saved: dict[str, Any] | None = None  # the config.yaml to run again

    @classmethod
    def of(cls, arguments: Sequence[str], verb: str = "run") -> "Command":
        flags, strays = parser().parse_known_intermixed_args(arguments)
        files = [Path(word) for word in flags.words if not is_override(word)]
        if flags.config_path or flags.config_name:
            folder = flags.config_path or next(iter(flags.config_dir), ".")
            files.append(Path(folder, f"{(flags.config_name or 'config').removesuffix('.yaml')}.yaml"))
        strays += map(str, [*(file for file in files if file.suffix != ".yaml"), *files[1:]])
        if strays:
            raise TacbenchError(f"'{strays[0]}' is no flag and no KEY=VALUE; see `tacbench {verb} --help`")
        overrides = tuple(map(quoted, filter(is_override, flags.words)))
        command = cls(verb, tuple(arguments), overrides, tuple(check_folders(flags.config_dir)), flags)
        return command._again(files[0]) if files else command

    @property
    def text(self) -> str:
        return shlex.join(["tacbench", self.verb, *self.arguments])

    @property
    def only_asks(self) -> bool:
        return any((self.flags.help, self.flags.cfg, self.flags.info, self.flags.shell_completion))

    def _again(self, file: Path) -> "Command":
        """The file holds the settings, and the `arguments` that find the user's configs and make a sweep."""
        saved = read_config_file(file)
        if "defaults" not in saved and (chosen := [k for k in map(key_of, self.overrides) if k in CHOSEN]):
            raise bad_input(file, None, f"has all its settings, so {chosen[0]}= would do nothing; drop one")
        first = Command.of(checked("arguments", saved.pop("arguments", []), list[str]))
        self.flags.multirun |= first.flags.multirun
        overrides, folders = (*first.overrides, *self.overrides), (*self.folders, *first.folders)
        return replace(self, overrides=overrides, folders=tuple(dict.fromkeys(folders)), saved=saved)


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        "tacbench run",
        "%(prog)s [-m] [--config-dir DIR] [--cfg job] [CONFIG.yaml] KEY=VALUE...",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        allow_abbrev=False,
    )
    add = made.add_argument
    add("words", nargs="*", metavar="WORD", help="settings, and a report's config.yaml to run again")
    add("--help", "-h", "--hydra-help", action="store_true", help="show this")
    add("--multirun", "-m", action="store_true", help="sweep the settings that list several values")
    add("--run", "-r", action="store_true", help=argparse.SUPPRESS)
    add("--config-dir", "-cd", action="append", default=[], metavar="DIR", help="a folder of your configs")
    add("--config-path", "-cp", metavar="DIR", help="the folder of a config.yaml to run again")
    add("--config-name", "-cn", metavar="NAME", help="its name, if that is another")
    add("--cfg", "-c", choices=["job", "hydra", "all"], help="print the settings, and stop")
    add("--resolve", action="store_true", help="with --cfg: fill in the interpolations")
    add("--package", "-p", metavar="KEY", help="with --cfg: only this part")
    add("--info", "-i", nargs="?", const="all", metavar="WHAT", help="how Hydra composed them")
    add("--shell-completion", "-sc", action="store_true", help="with install=bash, zsh or fish")
    return made
