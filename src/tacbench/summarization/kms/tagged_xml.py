"""The documents as XML, with their clauses, discourse entities, verbs and prepositions tagged."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, groupby
from typing import NamedTuple

from lxml import etree

from tacbench.errors import TacbenchError
from tacbench.knowledge.wordnet import senses
from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.kms.discourse import DiscourseEntity, Tagged, branches
from tacbench.summarization.kms.xml_output import child, legal
from tacbench.text.entities import head_of
from tacbench.text.tokens import Annotation, Token

_EXAMPLE = "try one like //entity[@type='person']"
_CLAUSES = {
    "advcl": "adverbial",
    "relcl": "relative",
    "acl": "relative",
    "ccomp": "complement",
    "xcomp": "complement",
    "csubj": "subject",
}


class _Mark(NamedTuple):
    start: int  # tokens
    end: int
    name: str
    attributes: Mapping[str, str]


def tagged_xml(sentences: Sequence[Tagged]) -> etree._Element:
    """The tags only wrap a sentence's words, so its string value is its text."""
    root = etree.Element("documents")
    for _, group in groupby(sentences, lambda tagged: tagged.sentence.source):
        own = list(group)
        source = own[0].sentence.document
        document = child(root, "document", id=source.id, date=source.date or "", headline=source.headline)
        for tagged in own:
            sentence = tagged.sentence
            element = child(document, "sentence", number=sentence.number, paragraph=sentence.passage + 1)
            whole = _Mark(sentence.span.start, sentence.span.end, "sentence", {})
            _fill(element, whole, _marks(tagged), sentence.annotation)
    return root


def selected(sentences: Sequence[Tagged], xpath: str) -> list[Tagged]:
    """Those that the path selects, or selects something in, or whose document it selects."""
    root = tagged_xml(sentences)
    try:
        nodes = root.getroottree().xpath(xpath)
    except (etree.XPathError, ValueError) as error:
        raise TacbenchError(f"cannot use the XPath {xpath!r} ({error}); {_EXAMPLE}") from None
    if not isinstance(nodes, list):
        raise TacbenchError(f"the XPath {xpath!r} gives a value, not nodes; {_EXAMPLE}")
    hit = {_owner(node) for node in nodes}
    kin = ([*element.iterancestors(), *element.iter()] for element in root.iter("sentence"))
    return list(compress(sentences, map(hit.intersection, kin)))


def _owner(node: object) -> object:
    """The element that an attribute or a piece of text belongs to."""
    if not isinstance(node, etree._ElementUnicodeResult) or (element := node.getparent()) is None:
        return node
    return element.getparent() if node.is_tail else element


def _marks(tagged: Tagged) -> list[_Mark]:
    """As a stack: the first and outermost is on top."""
    passage, span = tagged.sentence.annotation, tagged.sentence.span
    marks = [*_clauses(tagged.sentence), *(_entity(passage, entity) for entity in tagged.entities)]
    for at, token in enumerate(tagged.sentence.tokens, span.start):
        if token.pos == "VERB":
            marks.append(_Mark(at, at + 1, "verb", {"lemma": token.lemma.lower(), "class": _class(token)}))
        elif token.pos == "ADP":
            marks.append(_Mark(at, at + 1, "preposition", {"lemma": token.lemma.lower()}))
    return sorted(marks, key=lambda mark: (mark.start, -mark.end))[::-1]


def _clauses(sentence: Sentence) -> Iterator[_Mark]:
    tokens = sentence.annotation.tokens
    for head, branch in branches(sentence).items():
        words = [at for at in branch if tokens[at].pos not in ("PUNCT", "SPACE")]
        if words and tokens[head].dep in _CLAUSES:
            yield _Mark(min(words), max(words) + 1, "clause", {"type": _CLAUSES[tokens[head].dep]})


def _entity(passage: Annotation, entity: DiscourseEntity) -> _Mark:
    head = passage.tokens[head_of(passage, entity.start, entity.end)]
    attributes = {"head": head.lemma.lower(), "role": head.dep, "type": entity.kind, "class": _class(head)}
    return _Mark(entity.start, entity.end, "entity", attributes | {"antecedent": entity.antecedent})


def _class(token: Token) -> str:
    """WordNet's category for the commonest sense of a common noun or a verb, such as "animal"."""
    found = senses(token.lemma.lower(), token.pos) if token.pos in ("NOUN", "VERB") else ()
    return found[0].category.partition(".")[2].lower() if found else ""


def _fill(element: etree._Element, outer: _Mark, marks: list[_Mark], passage: Annotation) -> None:
    """Takes from `marks` those that start within `outer`. One that would cross its end is dropped."""
    tokens, at = passage.tokens, passage.tokens[outer.start].start
    while marks and marks[-1].start < outer.end:
        if (mark := marks.pop()).end <= outer.end:
            _append(element, passage.text[at : tokens[mark.start].start])
            _fill(child(element, mark.name, **mark.attributes), mark, marks, passage)
            at = tokens[mark.end - 1].end
    _append(element, passage.text[at : tokens[outer.end - 1].end])


def _append(element: etree._Element, text: str) -> None:
    """Even empty text is set, so that no pretty printer indents within a sentence."""
    text = legal(re.sub(r"\s+", " ", text))
    if len(element):
        element[-1].tail = text
    else:
        element.text = text
