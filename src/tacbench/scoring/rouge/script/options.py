"""The script's command line."""

import getopt
import math
import os
from dataclasses import dataclass
from pathlib import Path

from tacbench.errors import TacbenchError
from tacbench.scoring.rouge.metrics import MAX_N, metric
from tacbench.scoring.rouge.settings import Settings
from tacbench.support.files import read_bytes

FLAGS = "n:xw:2:uUmsl:b:f:p:t:c:r:adz:e:h3:Mv"
OWN_FLAGS = ("--unicode", "--no-exceptions", "--help")
UNSUPPORTED = {
    "-3": "Basic Elements need the script's own parser output",
    "-M": "the script applies it to some measures only; use -m",
    "-v": "use -d for each evaluation's scores",
}
MAX_RESAMPLES = 100_000
MACRO, MICRO, RAW_COUNTS = range(3)


@dataclass(frozen=True)
class Flags:
    config: Path
    system: str | None  # None: all
    list_format: str | None  # of the summaries, if `config` is a list of files
    settings: Settings
    average: int
    confidence: str  # printed as it was typed
    resamples: int
    details: bool


def parse(arguments: list[str]) -> Flags | None:
    """None if help was asked for."""
    try:
        pairs, operands = getopt.getopt([each for each in arguments if each not in OWN_FLAGS], FLAGS)
    except getopt.GetoptError as error:
        raise TacbenchError(f"{error}; see `tacbench rouge --help`") from None
    flags = dict(pairs) | {flag: "" for flag in OWN_FLAGS if flag in arguments}
    if not arguments or "-h" in flags or "--help" in flags:
        return None
    for flag, reason in UNSUPPORTED.items():
        if flag in flags:
            raise TacbenchError(f"option {flag} is not supported: {reason}")
    _number(flags, "-c", 0, 100)
    return Flags(
        system=_system(flags, operands),
        config=Path(operands[0]),
        list_format=flags.get("-z"),
        settings=_settings(flags),
        average={1: MICRO, 2: RAW_COUNTS}.get(_whole(flags, "-t", -math.inf), MACRO),
        confidence=flags.get("-c", "95"),
        resamples=_whole(flags, "-r", 1, MAX_RESAMPLES) or 1000,
        details="-d" in flags,
    )


def _system(flags: dict[str, str], operands: list[str]) -> str | None:
    if late := [operand for operand in operands if operand.startswith("-")]:
        raise TacbenchError(
            f"option {late[0]} comes after the config, where the script ignores it; put it first"
        )
    if len(operands) not in (1, 2):
        raise TacbenchError("give one config file and at most one system ID; see `tacbench rouge --help`")
    if "-z" in flags:
        return [*operands, "X"][1]
    if "-a" not in flags and len(operands) == 1:
        raise TacbenchError("give a system ID after the config, or -a before it for all systems")
    return None if "-a" in flags else operands[1]


def _settings(flags: dict[str, str]) -> Settings:
    names = [str(n + 1) for n in range(_whole(flags, "-n", 0, MAX_N))]
    names += [] if "-x" in flags else ["L"]
    names += [f"W-{flags['-w']}"] if "-w" in flags else []
    if "-2" in flags:
        gap = flags["-2"] if _whole(flags, "-2", -math.inf) >= 0 else "*"
        kinds = ["SU"] if "-u" in flags else ["S", "SU"] if "-U" in flags else ["S"]
        names += [kind + gap for kind in kinds]
    return Settings(
        tuple(map(metric, names)),
        stem="-m" in flags,
        exceptions="--no-exceptions" not in flags,
        drop_stop_words="-s" in flags,
        stop_words=_own_stop_words(flags) if "-s" in flags else None,
        tokens="unicode" if "--unicode" in flags else "bytes",
        max_words=_whole(flags, "-l", 0),
        max_bytes=_whole(flags, "-b", 0),
        reference="best" if flags.get("-f") == "B" else "pooled",
        alpha=_number(flags, "-p", 0, 1) if "-p" in flags else 0.5,
        split_sentences=False,
    )


def _own_stop_words(flags: dict[str, str]) -> list[str] | None:
    """The list in the script's data folder, if there is one: its user may have edited it."""
    folder = flags.get("-e") or os.environ.get("ROUGE_EVAL_HOME") or os.environ.get("RED_EVAL_HOME") or "."
    path = Path(folder, "smart_common_words.txt")
    return read_bytes(path).decode(errors="replace").splitlines() if path.exists() else None


def _number(flags: dict[str, str], flag: str, least: float, most: float = math.inf) -> float:
    """A flag's value, or 0 if it was not given."""
    if flag not in flags:
        return 0
    try:
        value = float(flags[flag])
    except ValueError:
        raise TacbenchError(f"option {flag} takes a number, not '{flags[flag]}'") from None
    if not least <= value <= most:
        expected = f"from {least} to {most}" if most < math.inf else f"of {least} or more"
        raise TacbenchError(f"option {flag} takes a number {expected}, not '{flags[flag]}'")
    return value


def _whole(flags: dict[str, str], flag: str, least: float, most: float = math.inf) -> int:
    value = float(_number(flags, flag, least, most))
    if not value.is_integer():
        raise TacbenchError(f"option {flag} takes a whole number, not '{flags[flag]}'")
    return int(value)
