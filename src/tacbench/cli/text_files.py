"""The documents in the files, folders and archives that a command line names."""

from collections.abc import Iterator, Sequence

import regex

from data_readers.files.archives import FileTree
from data_readers.files.folders import existing
from data_readers.files.plain_text import titled_document
from tacbench.errors import bad_input
from tacbench.model import Document

NOT_PLAIN = {
    ".pdf": "a PDF",
    ".doc": "a Word",
    ".docx": "a Word",
    ".odt": "an OpenDocument",
    ".rtf": "an RTF",
}

_TERMINAL_CODES = regex.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[^\P{Cc}\s]")  # they would act when printed


def read_documents(paths: Sequence[str], encoding: str | None = None) -> tuple[Document, ...]:
    """Each file once, in the order given. `-` is standard input."""
    found: dict[str, Document] = {}
    for path in dict.fromkeys(paths):
        plain = ((name, _TERMINAL_CODES.sub("", text)) for name, text in _texts(path, encoding))
        texts = {name: text for name, text in plain if any(map(str.isalnum, text))}
        if not texts:
            raise bad_input(path, None, "holds no text; leave it out")
        found |= {name: titled_document(name, text) for name, text in texts.items()}
    return tuple(found.values())


def _texts(path: str, encoding: str | None) -> Iterator[tuple[str, str]]:
    tree = FileTree(existing(path), encoding=encoding)
    for file in tree.files:
        if kind := NOT_PLAIN.get(file.suffix.lower()):
            raise bad_input(file, None, f"is {kind} file; save it as plain text, or leave it out")
    return ((str(file), tree.text(file)) for file in tree.files)
