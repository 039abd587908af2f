"""Folders in the layout of RTE-6 and RTE-7, main and novelty, and of the RTE-5 search pilot.

Files are told apart by what they hold. Only the words "novelty", "dev" and "test" in names matter.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from data_readers.checks import Expected, check_counts, check_unique
from data_readers.folders import files_under, locate, matching, name_splits, split_named_in, split_paths
from data_readers.search_files import (
    XmlFile,
    read_candidates,
    read_documents,
    read_entailing,
    read_hypotheses,
    topic_key,
)
from data_readers.xml_files import read_xml
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.model import Corpus, Gold, Label, Split, Task, Topic

TASKS = {"search": Task.SEARCH, "main": Task.SEARCH, "novelty": Task.NOVELTY}


def read(
    path: str | None,
    train: str | None,
    dev: str | None,
    test: str | None,
    task: str,
    gold: str | None,
    expected: Expected = None,
    folder: str = "",
    access: str = "",
) -> Corpus:
    """`gold` is a pattern for the gold files' names. `folder` and `access` are those of a named corpus."""
    if task not in list(TASKS):
        raise unknown("corpus.task", task, TASKS)
    sets = {name: (root, _xml_under(root)) for name, root in split_paths(train, dev, test).items()}
    if path is not None or (folder and not sets):
        sets = _sets_in(locate(path, folder, access)) | sets
    if not sets:
        raise TacbenchError("name your folders with corpus.dev=DIR and corpus.test=DIR, or one of them")
    splits = {name: _split(root, files, TASKS[task], gold) for name, (root, files) in sets.items()}
    source = " and ".join(dict.fromkeys(str(root) for root, _ in sets.values()))
    check_counts(Corpus(TASKS[task], splits), expected, source)
    return Corpus(TASKS[task], name_splits(splits))


def _xml_under(root: Path) -> list[Path]:
    return matching(files_under(root), "*xml")


def _sets_in(root: Path) -> dict[str, tuple[Path, list[Path]]]:
    """The files of each split, by the names of the folders above the topics and of the gold files."""
    files = _xml_under(root)
    homes = _topic_folders(root, files)
    names = {
        file: split_named_in((homes[file].parent if file in homes else file).relative_to(root.parent))
        for file in files
    }
    splits = dict.fromkeys(names[file] for file in homes)
    if len(splits) < 2:
        return {next(iter(splits), None) or "test": (root, files)}
    if None in splits:
        stray = next(homes[file] for file in homes if names[file] is None)
        raise bad_input(
            stray, None, "belongs to no split; name the folders with corpus.dev= and corpus.test="
        )
    return {name: (root, [file for file in files if names[file] == name]) for name in splits if name}


def _topic_folders(root: Path, files: Sequence[Path]) -> dict[Path, Path]:
    """The topic folder of each file that is in one: it holds a folder Corpus, or its name starts Topic."""
    above = {file: file.parents[: len(file.relative_to(root).parts)] for file in files}
    with_corpus = {f.parent for folders in above.values() for f in folders if f.name.casefold() == "corpus"}
    homes = {}
    for file, folders in above.items():
        if home := next((f for f in folders if f in with_corpus or _is_topic_name(f.name)), None):
            homes[file] = home
    return homes


def _is_topic_name(name: str) -> bool:
    return name.casefold().startswith("topic") and name.casefold() != "topics"


def _split(root: Path, paths: Sequence[Path], task: Task, gold: str | None) -> Split:
    homes, by_folder = _topic_folders(root, paths), defaultdict(list)
    for path, folder in homes.items():
        by_folder[folder].append(path)
    if not by_folder:
        raise bad_input(
            root, None, "holds no topics; each is a folder such as Topic_1, with its Corpus folder"
        )
    topics = [_topic(folder, files, task) for folder, files in by_folder.items()]
    check_unique(zip((topic_key(topic.id) for topic in topics), by_folder, strict=True), root, "topic")
    unlisted = [f for f, t in zip(by_folder, topics, strict=True) if t.hypotheses[0].candidates is None]
    if 0 < len(unlisted) < len(topics):
        raise bad_input(unlisted[0], None, "has no file of candidates, but other topics have; add it")

    key = _gold_file(root, [path for path in paths if path not in homes], task, gold)
    if key is None:
        return Split(tuple(topics), None)
    entailing = read_entailing(key, topics, whole=False)
    named = {topic_key(key.id_of(element, "t_id")) for element in key.root.iter("topic")}
    if absent := [topic.id for topic in topics if topic_key(topic.id) not in named]:
        raise bad_input(
            key.path, None, f'omits topic {absent[0]}; add it, if only as <TOPIC t_id="{absent[0]}"/>'
        )
    return Split(tuple(topics), Gold(dict.fromkeys(entailing, Label.ENTAILMENT)))


def _topic(folder: Path, paths: Sequence[Path], task: Task) -> Topic:
    files = [
        XmlFile(path, read_xml(path))
        for path in paths
        if _serves(path.relative_to(folder), task, paths, folder)
    ]
    texts = [file for file in files if file.has("doc", "s") and not file.has("h")]
    found = [(document, file.path) for file in texts for document in read_documents(file)]
    for file in files:
        if file.path.parent.name.casefold() == "corpus" and file not in texts:
            raise bad_input(file.path, None, "is not a document, with <DOC> and <S>; mend it or move it")
    if not found:
        raise bad_input(folder, None, "holds no documents; put them in its folder Corpus")
    check_unique(((document.id, path.name) for document, path in found), folder, "document")
    documents = tuple(document for document, _ in found)

    lists = [file for file in files if file.has("h")]
    statements = _one(
        [file for file in lists if file.has("text", "h_sentence") or not file.has("topic", "candidate")],
        folder,
    )
    if statements is None:
        raise bad_input(folder, None, f"holds no file of hypotheses for the {task} task; add it")
    id, hypotheses = topic_key(folder.name), tuple(read_hypotheses(statements))
    if candidates := _one([file for file in lists if file is not statements], folder):
        id = next((topic.get("id", id).strip() for topic in candidates.root.iter("topic")), id)
        hypotheses = tuple(read_candidates(candidates, hypotheses, documents))
    return Topic(id, documents, hypotheses)


def _serves(relative: Path, task: Task, paths: Sequence[Path], folder: Path) -> bool:
    return "corpus" in str(relative.parent).casefold() or _is_novelty(relative) == (task is Task.NOVELTY)


def _is_novelty(path: Path) -> bool:
    return "novelty" in str(path).casefold()


def _gold_file(root: Path, paths: Sequence[Path], task: Task, pattern: str | None) -> XmlFile | None:
    if pattern is not None:
        if not (paths := matching(paths, pattern)):
            raise bad_input(root, None, f"holds no gold file called {pattern}; mend corpus.gold")
    else:
        paths = [path for path in paths if _is_novelty(Path(path.name)) == (task is Task.NOVELTY)]
    files = [file for file in (XmlFile(path, read_xml(path)) for path in paths) if file.has("topic")]
    # A run has the gold's form, but without the hypotheses' text.
    return _one([file for file in files if file.has("h_sentence")] or files, root)


def _one(files: Sequence[XmlFile], folder: Path) -> XmlFile | None:
    if len(files) > 1:
        problem = f"{files[0].path.name} and {files[1].path.name} are of one kind"
        raise bad_input(
            folder, None, f"{problem}; move one away, or choose a gold file with corpus.gold=NAME"
        )
    return files[0] if files else None
