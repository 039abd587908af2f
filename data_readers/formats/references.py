"""A folder with a file for each reference summary."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from data_readers.files.archives import FileTree
from data_readers.files.plain_text import marked_text
from data_readers.formats.checks import tidy
from data_readers.formats.columns import is_among, is_file_kind
from data_readers.multiling import LANGUAGES
from data_readers.nist import summaries as nist
from tacbench.errors import bad_input

WORDS_AND_NUMBERS = re.compile(r"\d+|[^\W\d_]+")
WITH_AUTHOR = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<before>.+)\.(?P<author>[A-Z]|ref\d+)(?:\.250)?(?P<after>)",  # M000.A.250, story.ref2
        r"(?P<before>.+)[._](?P<author>(?-i:[A-Z]))(?P<after>[._]\d+)",  # pyrouge's story.A.001
    )
]
# task1_reference2, unless the last number is all that tells the files apart, as in cnn3_ref_17
NUMBERED_AUTHOR = re.compile(
    r"(?i)(?P<before>.*\d.*)[._-](?P<author>(?:reference|ref|model|gold)[._-]?(?:\d+|[A-Z]))(?P<after>)"
)


def folder_references(tree: FileTree) -> dict[str, dict[str, str]]:
    """By topic and author."""
    references: dict[str, dict[str, str]] = defaultdict(dict)
    for id, author, text in _references(tree):
        references[id][author] = text
    return dict(references)


def language_of(file: Path, tree: FileTree) -> str | None:
    """MultiLing keeps each language in a folder of its own."""
    name = file.parent.name.casefold()
    return name if name in LANGUAGES and file.parent != tree.root and file != tree.root else None


def plain_name(file: Path) -> str:
    return unquote(re.sub(r"(?i)\.txt(\.gz)?$", "", file.name))


def _references(tree: FileTree) -> Iterator[tuple[str, str, str]]:
    """NIST's names, or else TOPIC, AUTHOR/TOPIC or one of `WITH_AUTHOR`, with or without .txt."""
    if named := nist.named_files(tree):
        yield from ((*name, text) for name, text in sorted(nist.texts(tree, nist.models(named)).items()))
        return
    _refuse_runs(tree)
    topics = {
        found["before"] for file in tree.files if (found := NUMBERED_AUTHOR.fullmatch(plain_name(file)))
    }
    patterns = [*WITH_AUTHOR, NUMBERED_AUTHOR] if len(topics) > 1 else WITH_AUTHOR
    for file in tree.files:
        if language_of(file, tree):
            raise bad_input(tree.root, None, f"holds a folder a language; name one, such as {file.parent}")
        name = plain_name(file)
        found = next(filter(None, (pattern.fullmatch(name) for pattern in patterns)), None)
        id, author = (found["before"] + found["after"], found["author"]) if found else (name, "1")
        yield (
            tidy(id),
            "/".join([*file.relative_to(tree.root).parts[:-1], author]),
            marked_text(tree.text(file)),
        )


def _refuse_runs(tree: FileTree) -> None:
    """Such as 7_decoded.txt beside 7_reference.txt."""
    by_rest: dict[tuple[str, ...], dict[bool, Path]] = defaultdict(dict)
    for file in tree.files:
        words = WORDS_AND_NUMBERS.findall(str(file.relative_to(tree.root)))
        if kinds := [word for word in words if is_file_kind(word) and word != "summary"]:
            namesakes = by_rest[tuple(word for word in words if not is_file_kind(word))]
            namesakes[any(is_among(kind, "reference_files") for kind in kinds)] = file.relative_to(tree.root)
            if len(namesakes) > 1:
                problem = f"holds a run's files, such as {namesakes[False]}, beside {namesakes[True]}"
                raise bad_input(tree.root, None, f"{problem}; name a folder that has only the references")
