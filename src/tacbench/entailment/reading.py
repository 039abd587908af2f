"""From pairs to trees: cleaning, parsing, and what a passage takes over from its document."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from cachetools import LRUCache, cached

from tacbench.entailment.matching import Vocabulary
from tacbench.entailment.nodes import ROOT, Analysis, Merging, Node
from tacbench.entailment.terms import Term, borrowed
from tacbench.model import Pair
from tacbench.text.annotation import annotate
from tacbench.text.coreference import Reference, resolve

CACHED_CHARACTERS = 3_000_000
LEAD_PASSAGES = 2

_analyses: LRUCache[str, Analysis] = LRUCache(CACHED_CHARACTERS, lambda found: len(found.annotation.text) + 1)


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
    merging: Merging = Merging()
    coreference: bool = False
    lead_names: bool = False  # the names in the headline and the lead are known throughout

    def pairs(self, pairs: Sequence[Pair]) -> list[tuple[Tree, Tree]]:
        """The hypothesis and the text of each pair. Pairs that share either share its tree."""
        hypotheses = self._alone(pair.hypothesis.text for pair in pairs)
        if not (self.coreference or self.lead_names):
            texts = self._alone(pair.text for pair in pairs)
            return [(hypotheses[pair.hypothesis.text], texts[pair.text]) for pair in pairs]
        documents = {id(pair.document): pair.document for pair in pairs}
        analysed = self._analysed(text for d in documents.values() for text in (d.headline, *d.passages))
        passages = {
            key: self._in_context(analysed[document.headline], tuple(map(analysed.__getitem__, document.passages)))
            for key, document in documents.items()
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

    def _in_context(self, headline: Analysis, passages: tuple[Analysis, ...]) -> list[Tree]:
        own = [passage.nodes(self.merging) for passage in passages]
        grown = [list(nodes) for nodes in own]
        for mention, antecedent, _ in _references(passages) if self.coreference else ():
            for host in _within(own[mention.passage], mention.head, mention.head + 1):
                for node in _within(own[antecedent.passage], antecedent.start, antecedent.end):
                    _adopt(grown[mention.passage], borrowed(node.term, "coreference"), host.number)
        lead = [headline.nodes(self.merging), *own[:LEAD_PASSAGES]] if self.lead_names else []
        known: dict[Term, None] = {}
        for before, nodes in zip(chain(lead, repeat(())), grown, strict=False):
            known |= {borrowed(node.term, "lead"): None for node in before if node.term.name}
            for term in known:
                _adopt(nodes, term, ROOT)
        return [Tree(tuple(nodes)) for nodes in grown]


@lru_cache(maxsize=100_000)
def _cleaned(text: str, clean: Callable[[str], str]) -> str:
    return clean(text)


@cached(LRUCache(CACHED_CHARACTERS // 100, lambda found: len(found) + 1), key=lambda passages: tuple(p.annotation.text for p in passages))
def _references(passages: tuple[Analysis, ...]) -> list[Reference]:
    return resolve([passage.annotation for passage in passages], [passage.entities for passage in passages])


def _within(nodes: Sequence[Node], start: int, end: int) -> Sequence[Node]:
    first, last = (bisect_left(nodes, token, key=lambda node: node.token) for token in (start, end))
    return nodes[first:last]


def _adopt(nodes: list[Node], term: Term, parent: int) -> None:
    nodes.append(Node(term, len(nodes), parent, "same", -1))
