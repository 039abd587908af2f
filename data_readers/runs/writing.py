"""Writing our runs in the official formats."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from lxml import etree

from data_readers.nist.names import file_name
from data_readers.runs.labels import PLAIN_ID
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Answers, Label, PairId, Split, Summary, Task
from tacbench.support.files import write_atomically

SUFFIXES = {Task.PAIRS: ".txt", Task.THREE_WAY: ".txt", Task.SEARCH: ".xml", Task.NOVELTY: ".xml"}
OFFICIAL = {
    Task.PAIRS: {label: "YES" if label is Label.ENTAILMENT else "NO" for label in Label},
    Task.THREE_WAY: {label: label.upper().replace("_", " ") for label in Label},
}
UNSAFE = re.compile(r'[\x00-\x1f%/\\:*?"<>|~]|^\.|[. ]$|^(?=readme|licen).', re.IGNORECASE)  # or paperwork
MAX_NAME_BYTES = 250


def write_answers(answers: Answers, split: Split, task: Task, path: Path) -> None:
    content = _label_lines(answers, split, task) if task in OFFICIAL else _passage_xml(answers, split, path)
    write_atomically(path, content)


def write_summaries(summaries: Mapping[str, Summary], split: Split, name: str, folder: Path) -> Path:
    """Writes a file a topic, a sentence a line, in the folder that it returns."""
    folder /= _escaped(name)
    author = _escaped(name).replace(".", "%2E")
    official = {t.id: file for t in split.topics if (file := file_name(t.id, t.limit, author))}
    files = {
        id: official[id] if len(official) == len(split.topics) else f"{_escaped(id)}.txt" for id in summaries
    }
    for file in files.values():
        if max(len(file.encode()), len(folder.name.encode())) > MAX_NAME_BYTES:
            raise TacbenchError(f"'{file[:40]}...' is too long for a file's name; shorten the id")
    for id, file in files.items():
        write_atomically(folder / file, summaries[id].text + "\n")
    return folder


def _label_lines(answers: Answers, split: Split, task: Task) -> str:
    lines = [f"ranked: {'yes' if answers.ranking else 'no'}"]
    for pair in dict.fromkeys([*answers.ranking, *(PairId.of_pair(topic.id) for topic in split.topics)]):
        if pair in answers.labels:
            id = pair.topic if PLAIN_ID.fullmatch(pair.topic) else '"' + pair.topic.replace('"', '""') + '"'
            lines.append(f"{id} {OFFICIAL[task][answers.labels[pair]]}")
    return "\n".join(lines) + "\n"


def _passage_xml(answers: Answers, split: Split, path: Path) -> bytes:
    """Every topic and hypothesis is written, since an empty hypothesis is the answer "novel"."""
    returned = defaultdict(list)
    for id, label in answers.labels.items():
        if label is Label.ENTAILMENT:
            returned[id.topic, id.hypothesis].append(id)
    root = etree.Element("entailment_corpus")
    try:
        for topic in split.topics:
            parent = etree.SubElement(root, "TOPIC", t_id=topic.id)
            for hypothesis in topic.hypotheses:
                element = etree.SubElement(parent, "H", h_id=hypothesis.id)
                for id in sorted(returned[topic.id, hypothesis.id], key=_reading_order):
                    etree.SubElement(element, "text", doc_id=id.document, s_id=id.passage, evaluation="YES")
    except ValueError:
        raise bad_input(path, None, "an id holds a control character, which XML forbids; rename it") from None
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _reading_order(id: PairId) -> tuple[str, int, str]:
    return id.document, len(id.passage), id.passage


def _escaped(name: str) -> str:
    return UNSAFE.sub(lambda character: f"%{ord(character[0]):02X}", name)
