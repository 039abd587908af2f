"""Taking this machine's folders out of what goes on a page."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

ABSOLUTE = re.compile(r"(?<![\w./\\~<…-])(?:~|[A-Za-z]:(?=\\))?(?:[/\\][^\s/\\|,;<>]+)+[/\\](?=\S)")


def path_hider(inputs: Sequence[Path]) -> Callable[[str], str]:
    """A file keeps its name, or its path within a folder that was given. Namesakes keep what differs."""
    shown: dict[str, str] = {}
    for path in set(inputs):
        whole = path.resolve()
        on_its_drive = (other for other in map(Path.resolve, inputs) if other.anchor == whole.anchor)
        namesakes = {other.parent for other in on_its_drive if other.name == whole.name}
        name = whole.relative_to(os.path.commonpath(namesakes)).as_posix()
        spellings = {str(path), str(path.absolute()), str(whole), whole.name if name == whole.name else ""}
        for spelling in spellings - {"", ".", os.sep}:
            shown[spelling] = name
            shown[spelling + os.sep] = f"{name}/" if len(namesakes) > 1 else ""
    longest_first = "|".join(map(re.escape, sorted(shown, key=len, reverse=True))) or "(?!)"
    given = re.compile(rf"(?<![\w./\\-])(?:{longest_first})")
    return lambda text: ABSOLUTE.sub(".../", given.sub(lambda found: shown[found[0]], text))
