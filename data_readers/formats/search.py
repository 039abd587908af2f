"""The XML files of RTE's search and novelty tasks: documents, hypotheses, candidates, gold and runs."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from data_readers.files.xml import Element, attribute, text_of
from data_readers.formats.checks import check_unique, date_in
from data_readers.formats.faults import Faults
from data_readers.formats.labels import MEANINGS, spelling
from tacbench.errors import bad_input
from tacbench.model import Document, Gold, Hypothesis, Label, PairId, Topic


@dataclass(frozen=True)
class XmlFile:
    path: Path
    root: Element

    def has(self, *tags: str) -> bool:
        return next(self.root.iter(*tags), None) is not None

    def id_of(self, element: Element, name: str) -> str:
        return attribute(element, self.path, name, "id")


class Passages:
    """Finds the passage of a topic that an element's doc_id and s_id name."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.positions = {
            (document.id, _plain_number(document.passage_id(p))): (d, p)
            for d, document in enumerate(documents)
            for p in range(len(document.passages))
        }

    def position(self, element: Element, file: Path) -> tuple[int, int]:
        document, sentence = attribute(element, file, "doc_id"), attribute(element, file, "s_id")
        if position := self.positions.get((document, _plain_number(sentence))):
            return position
        problem = f"names sentence {sentence} of document {document}, which this topic lacks"
        raise bad_input(file, element.sourceline, f"{problem}; mend the id, or add the document")


def read_documents(file: XmlFile) -> Iterator[Document]:
    for doc in list(file.root.iter("doc")) or [file.root]:
        id = (doc.get("doc_id") or doc.get("id") or file.path.stem).strip()
        sentences = _sentences(doc)
        if not sentences:
            problem = f'document {id} has no sentences; put each in <S s_id="N"> inside <TEXT>'
            raise bad_input(file.path, doc.sourceline, problem)
        ids = [file.id_of(sentence, "s_id") for sentence in sentences]
        places = ((_plain_number(id), s.sourceline) for id, s in zip(ids, sentences, strict=True))
        check_unique(places, file.path, "sentence")
        headline = text_of(doc.find(".//headline"))
        yield Document(id, tuple(map(text_of, sentences)), tuple(ids), headline, date_in(id))


def read_hypotheses(file: XmlFile) -> Iterator[Hypothesis]:
    """The `ref` of a hypothesis is the sentence that it was made from, which is no evidence."""
    for id, element in _by_id(file, file.root).items():
        text = text_of(next(element.iter("text", "h_sentence"), None) if len(element) else element)
        if not text:
            raise bad_input(file.path, element.sourceline, f"hypothesis {id} has no <text>; add it")
        yield Hypothesis(id, text)


def read_candidates(
    file: XmlFile, hypotheses: Sequence[Hypothesis], documents: Sequence[Document], faults: Faults
) -> Iterator[Hypothesis]:
    passages = Passages(documents)
    listed = _hypotheses(file, file.root, hypotheses, True, faults)
    for hypothesis in hypotheses:
        found = []
        for candidate in listed[hypothesis.id].iter("candidate") if hypothesis.id in listed else ():
            with faults.gathering():
                found.append(passages.position(candidate, file.path))
        yield Hypothesis(hypothesis.id, hypothesis.text, tuple(dict.fromkeys(found)))


def read_gold(file: XmlFile, topics: Sequence[Topic], unread: Collection[str] = ()) -> Gold:
    """`unread` are the bare ids of topics that have faults of their own, and so cannot be checked."""
    for element in file.root.iter("topic"):
        if bare_topic_id(file.id_of(element, "t_id")) in unread:
            element.tag = "unread"
    entailing = read_entailing(file, topics, faults := Faults(), every_topic=True, every_hypothesis=False)
    faults.refuse_if_any()
    return Gold(dict.fromkeys(entailing, Label.ENTAILMENT))


def read_entailing(
    file: XmlFile, topics: Sequence[Topic], faults: Faults, every_topic: bool, every_hypothesis: bool
) -> dict[PairId, object]:
    """The passages that a gold file or a run lists, each with its line."""
    elements = [(file.id_of(element, "t_id"), element) for element in file.root.iter("topic")]
    if not elements:
        raise bad_input(file.path, None, "holds no <TOPIC>; check that it is a search or novelty file")
    check_unique(((bare_topic_id(id), element.sourceline) for id, element in elements), file.path, "topic")
    unseen = {bare_topic_id(topic.id): topic for topic in topics}
    entailing: dict[PairId, object] = {}
    for id, element in elements:
        if not (topic := unseen.pop(bare_topic_id(id), None)):
            problem = f"names topic {id}, which this split lacks; check that the files belong together"
            faults.add(bad_input(file.path, element.sourceline, problem))
            continue
        with faults.gathering():
            listed = _hypotheses(file, element, topic.hypotheses, every_hypothesis, faults)
            entailing.update(_entailing_in(topic, listed, file.path, faults))
    for topic in unseen.values() if every_topic else ():
        faults.add(bad_input(file.path, None, f"omits topic {topic.id}; add it"))
    return entailing


def bare_topic_id(name: str) -> str:
    """What a topic's id and its folder's name share: both less any prefix such as `Topic_`."""
    return re.sub(r"^topic[ _-]*(?=.)", "", name, flags=re.IGNORECASE)


def _sentences(doc: Element) -> list[Element]:
    """A headline with a number of its own is a sentence too, since candidates and gold may name it."""
    body = [sentence for text in doc.iter("text") for sentence in text.iter("s")]
    if not body:
        return list(doc.iter("s"))
    taken = {None, *(sentence.get("s_id") for sentence in body)}
    return [sentence for sentence in doc.iterfind("headline//s") if sentence.get("s_id") not in taken] + body


def _entailing_in(
    topic: Topic, listed: dict[str, Element], path: Path, faults: Faults
) -> Iterator[tuple[PairId, object]]:
    passages = Passages(topic.documents)
    for hypothesis, element in listed.items():
        for text in (child for child in element if child.tag not in ("h_sentence", "ref")):
            with faults.gathering():
                entails, (d, p) = _says_yes(text, path), passages.position(text, path)
                if entails:
                    document = topic.documents[d]
                    yield PairId(topic.id, hypothesis, document.id, document.passage_id(p)), text.sourceline


def _says_yes(text: Element, path: Path) -> bool:
    if text.tag != "text":
        raise bad_input(path, text.sourceline, f"has <{text.tag}> where a sentence's <text> belongs")
    if spelling(verdict := text.get("evaluation", "YES")) not in MEANINGS:
        raise bad_input(path, text.sourceline, f"unknown label '{verdict}'; write YES or NO")
    return MEANINGS[spelling(verdict)] is Label.ENTAILMENT


def _by_id(file: XmlFile, parent: Element) -> dict[str, Element]:
    elements = [(file.id_of(element, "h_id"), element) for element in parent.iter("h")]
    check_unique(((id, element.sourceline) for id, element in elements), file.path, "hypothesis")
    return dict(elements)


def _hypotheses(
    file: XmlFile, parent: Element, known: Sequence[Hypothesis], whole: bool, faults: Faults
) -> dict[str, Element]:
    listed, ids = _by_id(file, parent), dict.fromkeys(hypothesis.id for hypothesis in known)
    for extra in (id for id in listed if id not in ids):
        problem = f"names hypothesis {extra}, which this topic lacks; check that the files are of one task"
        faults.add(bad_input(file.path, listed[extra].sourceline, problem))
    for absent in (id for id in ids if whole and id not in listed):
        problem = f'omits hypothesis {absent}; if it has no sentences, add <H h_id="{absent}"/>'
        faults.add(bad_input(file.path, parent.sourceline, problem))
    return {id: element for id, element in listed.items() if id in ids}


def _plain_number(id: str) -> str:
    return id.lstrip("0") or "0"
