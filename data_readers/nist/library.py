"""Finding a topic's documents: in its folder, in a file of their own, or in an LDC corpus's big files."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from data_readers.files import plain_text
from data_readers.files.archives import FileTree
from data_readers.formats.checks import check_unique, date_in
from data_readers.formats.faults import Faults
from data_readers.nist import sgml
from data_readers.nist.names import parse_name, topic_key
from data_readers.nist.newswire import document_id, id_of, story
from tacbench.errors import bad_input
from tacbench.model import Document
from tacbench.support.cache import ContentCache

TRANSLATED = {"english": False, "translated": True}  # the two folders of an MSE topic
EXTENSIONS = re.compile(r"(\.(txt|sgml?|xml|gz))+$", re.IGNORECASE)
NOT_A_DOCUMENT = re.compile(r".*\.(pyr|units)", re.IGNORECASE)
MONTHLY_ID = re.compile(r"[A-Z]{3}_ENG_\d{6}")  # Gigaword and AQUAINT-2: afp_eng_200610.gz
DAILY_FILE = re.compile(r"\d{8}(?=_[A-Z]{3})")  # AQUAINT: 19990421_APW_ENG
MOST_NAMED = 20


class Library:
    """A document that cannot be read is given empty, and its fault goes to `faults`."""

    def __init__(self, trees: list[FileTree], faults: Faults) -> None:
        self.root, self.faults = trees[0].root, faults
        self.missing: list[tuple[str, str]] = []  # topics and their documents
        self.folders: dict[str, dict[str, Path]] = defaultdict(dict)  # by folder name, then document id
        self._named: dict[str, list[Path]] = defaultdict(list)
        self._trees = {file: tree for tree in trees for file in tree.files}
        self._extracted: dict[str, Document] = {}
        for file in self._trees:
            if parse_name(file.name) or NOT_A_DOCUMENT.fullmatch(file.name):
                continue
            id = document_id(EXTENSIONS.sub("", file.name))
            self._named[daily[0] if (daily := DAILY_FILE.match(id)) else id].append(file)
            if (inner := file.parent.name.lower()) in TRANSLATED:
                self.folders[file.parent.parent.name.upper()].setdefault(f"{inner}/{id}", file)
            else:
                self.folders[file.parent.name.upper()].setdefault(id, file)

    def documents(self, topic: str, ids: list[str] | None) -> tuple[Document, ...]:
        """Those listed, or else those in the topic's folder, oldest first."""
        if ids is None:
            found = [document for file in self._folder(topic).values() for document in self._read(file)]
            with self.faults.gathering():
                check_unique(((document.id, f"topic {topic}") for document in found), self.root, "document")
            if not found:
                problem = "has no folder of documents; add NIST's archive of them"
                self.faults.add(bad_input(self.root, f"topic {topic}", problem))
        else:
            found = [self._listed(id, topic) for id in ids]
        return tuple(sorted(found, key=lambda document: (str(document.date or ""), document.id)))

    def extract(self, ids: Iterable[str]) -> None:
        """Reads each big file once, for those of the documents that have no file of their own."""
        wanted: dict[Path, set[str]] = defaultdict(set)
        for id in ids:
            if id not in self._named:
                month, day = MONTHLY_ID.match(id), date_in(id)
                for file in self._named.get(month[0] if month else f"{day:%Y%m%d}" if day else "", ()):
                    wanted[file].add(id)
        for file, chosen in wanted.items():
            with self.faults.gathering():
                self._extracted |= {id_of(found): story(found, file) for found in self._select(file, chosen)}

    def check_none_missing(self) -> None:
        """One fault for them all, since a lost archive takes hundreds with it."""
        if self.missing:
            (topic, first), *rest = self.missing
            others = [id for _, id in rest[:MOST_NAMED]]
            others += [f"and {len(rest) - MOST_NAMED} more"] if rest[MOST_NAMED:] else []
            problem = (
                f"document {first} is missing; add NIST's archive of documents, or pass corpus.source=DIR "
                "with the LDC corpus that has it" + (f" (also missing: {', '.join(others)})" if rest else "")
            )
            self.faults.add(bad_input(self.root, f"topic {topic}", problem))

    def _select(self, file: Path, ids: set[str]) -> list[sgml.Record]:
        def scan() -> list[sgml.Record]:
            text = self._trees[file].text(file)
            return [record for record in sgml.records(text, "DOC", file) if id_of(record) in ids]

        if not file.is_file():  # inside an archive
            return scan()
        # A year of Gigaword takes a minute to decompress.
        key = repr((file.absolute(), file.stat().st_size, file.stat().st_mtime_ns, sorted(ids)))
        return ContentCache("ldc-records-1", list[sgml.Record]).get([key], lambda _: [scan()])[0]

    def _folder(self, topic: str) -> dict[str, Path]:
        alike = (name for name in self.folders if topic_key(name) == topic_key(topic))
        return self.folders.get(topic) or self.folders.get(next(alike, topic), {})

    def _listed(self, id: str, topic: str) -> Document:
        if id in self._extracted:
            return self._extracted[id]
        if id not in self._named:
            self.missing.append((topic, id))
            return Document(id, ())
        file = self.folders.get(topic, {}).get(id) or self._named[id][0]
        found = self._read(file)
        if not (same := [document for document in found if document.id == id]):
            self.faults.add(
                bad_input(file, None, f"holds document {found[0].id}, not {id}; get a whole copy")
            )
        return (same or found)[0]

    def _read(self, file: Path) -> list[Document]:
        name = document_id(EXTENSIONS.sub("", file.name))
        documents = [Document(name, ())]
        with self.faults.gathering():
            documents = _stories(self._trees[file].text(file), file, name)
        translated = TRANSLATED.get(file.parent.name.lower(), False)
        return [replace(document, translated=translated) for document in documents]


def _stories(text: str, file: Path, name: str) -> list[Document]:
    if stories := [story(record, file, name) for record in sgml.records(text, "DOC", file)]:
        return stories
    if not text.strip() or text.lstrip().startswith("<"):
        raise bad_input(file, None, "holds neither a <DOC> nor plain text; get a whole copy")
    return [replace(plain_text.document(name, text), date=date_in(name))]
