"""From pairs to trees: cleaning, parsing, and what a passage takes over from its document."""

import datetime
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from cachetools import LRUCache, cached

from tacbench.entailment.rules.matching import Vocabulary
from tacbench.entailment.trees.nodes import ROOT, Analysis, Merging, Node
from tacbench.entailment.trees.terms import Term, borrowed, quantity_term
from tacbench.model import Pair, PairId
from tacbench.text.annotation import MAX_CHARACTERS, annotate, too_long
from tacbench.text.coreference import Reference, resolve
from tacbench.text.quantities.dates import anchored, calendar_day

CACHED_CHARACTERS = 3_000_000
CACHED_REFERENCES = 30_000
LEAD_PASSAGES = 2

_analyses: LRUCache[str, Analysis] = LRUCache(CACHED_CHARACTERS, lambda found: len(found.annotation.text) + 1)

Nodes: TypeAlias = Sequence[Node]
Loan: TypeAlias = tuple[int, Term, int]  # a passage, the term that it takes over, and that term's parent


class Tree:
    def __init__(self, nodes: tuple[Node, ...]) -> None:
        self.nodes = nodes
        self._paths: dict[int, list[int]] = {}

    def path(self, number: int) -> list[int]:
        """A node and those above it, up to the root of its sentence."""
        if number not in self._paths:
            path = self._paths[number] = [number]
            while (parent := self.nodes[path[-1]].parent) != ROOT:
                path.append(parent)
        return self._paths[number]

    def above(self, node: Node) -> Node | None:
        return None if node.parent == ROOT else self.nodes[node.parent]

    @cached_property
    def content(self) -> tuple[Node, ...]:
        """The nodes that count in a hypothesis: all of them, if it has nothing but stop words."""
        return tuple(node for node in self.nodes if not node.term.stop) or self.nodes

    @cached_property
    def places(self) -> dict[Term, list[Node]]:
        places: dict[Term, list[Node]] = {}
        for node in self.nodes:
            places.setdefault(node.term, []).append(node)
        return places

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.places)


class Reader(NamedTuple):
    clean: Callable[[str], str]
    merging: Merging
    coreference: Literal["none", "between passages", "all"]
    lead_names: bool  # the names in the headline and the lead are known throughout
    document_date: bool  # so is the date, which also fixes "Thursday" and "last year"

    def pairs(self, pairs: Sequence[Pair]) -> list[tuple[Tree, Tree]]:
        """The hypothesis and the text of each pair. Pairs that share either share its tree."""
        for pair in pairs:
            _check_length(pair)
        hypotheses = self._alone(pair.hypothesis.text for pair in pairs)
        if self.coreference == "none" and not (self.lead_names or self.document_date):
            texts = self._alone(pair.text for pair in pairs)
            return [(hypotheses[pair.hypothesis.text], texts[pair.text]) for pair in pairs]
        documents = {id(pair.document): pair.document for pair in pairs}
        analysed = self._analysed(text for d in documents.values() for text in (d.headline, *d.passages))
        passages = {
            key: self._in_context(analysed[d.headline], tuple(analysed[text] for text in d.passages), d.date)
            for key, d in documents.items()
        }
        return [(hypotheses[pair.hypothesis.text], passages[id(pair.document)][pair.index]) for pair in pairs]

    def _alone(self, texts: Iterable[str]) -> dict[str, Tree]:
        return {text: Tree(found.nodes(self.merging)) for text, found in self._analysed(texts).items()}

    def _analysed(self, texts: Iterable[str]) -> dict[str, Analysis]:
        cleaned = {text: _cleaned(text, self.clean) for text in dict.fromkeys(texts)}
        found = {text: _analyses.get(text) for text in cleaned.values()}
        new = [text for text, analysis in found.items() if analysis is None]
        fresh = dict(zip(new, map(Analysis, annotate(new)), strict=True))
        _analyses.update(fresh)
        return {text: found[clean] or fresh[clean] for text, clean in cleaned.items()}

    def _in_context(
        self, headline: Analysis, passages: tuple[Analysis, ...], date: datetime.date | None
    ) -> list[Tree]:
        own = [passage.nodes(self.merging) for passage in passages]
        loans = [
            *self._antecedents(passages, own),
            *(_lead_names(headline.nodes(self.merging), own) if self.lead_names else ()),
            *(_dates(date, own) if date and self.document_date else ()),
        ]
        grown = [list(nodes) for nodes in own]
        for passage, term, parent in loans:
            grown[passage].append(Node(term, len(grown[passage]), parent, "same", -1))
        return [Tree(tuple(nodes)) for nodes in grown]

    def _antecedents(self, passages: tuple[Analysis, ...], own: Sequence[Nodes]) -> Iterator[Loan]:
        within = self.coreference == "all"
        if self.coreference == "none" or not (within or len(passages) > 1):
            return
        for mention, antecedent in _references(passages):
            if within or mention.passage != antecedent.passage:
                for host in _within(own[mention.passage], mention.head, mention.head + 1):
                    for node in _within(own[antecedent.passage], antecedent.start, antecedent.end):
                        yield mention.passage, borrowed(node.term, "coreference"), host.number


def _check_length(pair: Pair) -> None:
    if len(pair.hypothesis.text) > MAX_CHARACTERS:
        raise too_long(pair.hypothesis.text, f"hypothesis {pair.hypothesis.id}", "shorten it")
    if len(pair.text) > MAX_CHARACTERS:
        id = pair.id
        alone = id == PairId.of_pair(id.topic)
        name = f"the text of pair {id.topic}" if alone else f"sentence {id.passage} of {id.document}"
        raise too_long(pair.text, name, "shorten it, or use a system that needs no parse, such as overlap")


def _lead_names(headline: Nodes, own: Sequence[Nodes]) -> Iterator[Loan]:
    known: dict[Term, None] = {}
    for passage, before in enumerate([headline, *own][:-1]):
        if passage <= LEAD_PASSAGES:
            known |= {borrowed(node.term, "lead"): None for node in before if node.term.name}
        yield from ((passage, term, ROOT) for term in known)


def _dates(today: datetime.date, own: Sequence[Nodes]) -> Iterator[Loan]:
    written = borrowed(quantity_term(today.isoformat(), calendar_day(today), ()), "document date")
    for passage, nodes in enumerate(own):
        for node in nodes:
            if node.term.quantity and (meant := anchored(node.term.quantity, today)):
                term = quantity_term(node.term.text, meant, ())
                yield passage, borrowed(term, "document date"), node.number
        yield passage, written, ROOT


@lru_cache(maxsize=100_000)
def _cleaned(text: str, clean: Callable[[str], str]) -> str:
    return clean(text)


@cached(
    LRUCache(CACHED_REFERENCES, lambda found: len(found) + 1),
    key=lambda passages: tuple(passage.annotation.text for passage in passages),
)
def _references(passages: tuple[Analysis, ...]) -> list[Reference]:
    return resolve([passage.annotation for passage in passages], [passage.entities for passage in passages])


def _within(nodes: Nodes, start: int, end: int) -> Nodes:
    first, last = (bisect_left(nodes, token, key=lambda node: node.token) for token in (start, end))
    return nodes[first:last]
