"""Which of the keys of conf/config.yaml each verb applies. It refuses the others, so that none is ignored."""

import re
from collections.abc import Iterable
from os.path import exists

from tacbench.errors import TacbenchError

DATA = {"corpus", "experiment", "encoding"}
RUN_FILES = {"saved", "columns"}
ROWS = {"system", "retrieval", "systems", "variants", "named_variants", "ablate", "baselines", "submissions"}
SCORING = {"scorer", "also", "measures", "splits", "tuning", "grid", "pyramid_rounding"}
REPORT = {"title", "about", "breakdowns", "table", "charts", "out"}
WORK = {"runs_dir", "jobs", "cluster"}
COMPARISON = DATA | RUN_FILES | ROWS | SCORING | REPORT | WORK | {"repeats", "write_runs"}

APPLIED = {
    "run": COMPARISON | {"hydra"},
    "tune": COMPARISON - RUN_FILES - {"repeats", "named_variants"} | {"hydra"},
    "compare": COMPARISON,
    "score": COMPARISON | {"teams"},
    "explain": DATA | RUN_FILES | ROWS | SCORING | WORK | {"repeats", "out"},
    "check": DATA | RUN_FILES | {"splits"},
    "check without a run": DATA,
    "correlate": DATA | REPORT | {"columns", "system", "scorer", "also", "measures", "splits"},
    "reproduce": WORK | {"corpus", "system", "scorer", "tuning", "charts", "out"},
    "summarize": {"system", "encoding"},
    "entail": {"system"},
}
TAKE_TEXT = ("--query", "-q", "--xpath", "--id")  # flags whose value may look like a setting
KEYS = set[str]().union(*APPLIED.values())


def check_applied(verb: str, arguments: Iterable[str]) -> None:
    """A word that is none of our keys is left to the verb, and so is a file's name."""
    words = [*arguments]
    for before, word in zip(["", *words], words, strict=False):
        key = found[1] if (found := re.match(r"[+~]*(\w+)[\w./]*=", word)) else ""
        if key in KEYS - APPLIED.get(verb, KEYS) and not (before in TAKE_TEXT or exists(word)):  # noqa: PTH110
            others = ", ".join(name for name, keys in APPLIED.items() if key in keys and " " not in name)
            raise TacbenchError(
                f"{verb} does not apply the setting '{key}' (it is for {others}); leave it out"
            )
