"""The names of languages, however a user spells them."""

import re
import tomllib
from functools import cache
from pathlib import Path

from tacbench.errors import unknown


def language_named(spelling: object) -> str:
    """`english` for English, en, eng, en-US or en_GB.UTF-8."""
    name = re.split(r"[-_]", str(spelling).strip().casefold())[0]
    for language, codes in _codes().items():
        if name in (language, *codes):
            return language
    raise unknown("language", str(spelling).casefold(), _codes())


@cache
def language_code(spelling: str) -> str:
    """The shortest ISO 639 code, or `und` for a language that is not listed."""
    return next(iter(_codes()[language_named(spelling)]), "und")


@cache
def _codes() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
