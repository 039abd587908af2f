"""The best mapping between two trees. A further variant redoes only what its own rules change."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from cachetools import FIFOCache

from tacbench.entailment.rules.matching import Reason, Rule, link
from tacbench.entailment.trees.alignment import Match
from tacbench.entailment.trees.tree import Node, Tree
from tacbench.entailment.uaic.fitness import Fitness
from tacbench.entailment.uaic.mapped import Mapped
from tacbench.entailment.uaic.objections import Cues, Objections, objections

MOST_OPTIONS = 30  # places in the text that are tried for one node
CACHED_NODES = 250_000  # of texts
MAPPINGS_AS_NODES = 50  # about the room that one text's mappings take
UNMATCHED = Reason("unmatched", value=0)

Rules: TypeAlias = Mapping[str, Sequence[Rule]]  # for each kind of node, surest first


class Scoring(NamedTuple):
    structure_weight: float
    edge_decay: float
    unsaid: frozenset[str]  # the lemmas and word classes that do not count if they are not mapped


class _Search(NamedTuple):
    """For the places of one node."""

    in_vain: Sequence[Rule] = ()
    rule: Rule | None = None
    options: Sequence[Match] = ()


class _First(NamedTuple):
    rules: Rules
    scoring: Scoring
    cues: Cues
    searches: Sequence[_Search]
    mapped: Mapped
    objections: Objections


class Mapper:
    """One pair of trees, with what the first variant found in it."""

    __slots__ = ("_first", "hypothesis", "text")

    def __init__(self, hypothesis: Tree, text: Tree) -> None:
        self.hypothesis, self.text = hypothesis, text
        self._first: _First | None = None

    def study(self, rules: Rules, scoring: Scoring, cues: Cues) -> tuple[Mapped, Objections]:
        content, first = self.hypothesis.content, self._first
        searches = first.searches if first else [_Search()] * len(content)
        if not first or rules != first.rules:
            searches = [
                self._search(n, rules[n.term.kind], old) for n, old in zip(content, searches, strict=True)
            ]
        if first and searches == first.searches and scoring == first.scoring:
            return first.mapped, first.objections if cues == first.cues else objections(first.mapped, cues)
        mapped = self._best(searches, scoring)
        found = objections(mapped, cues)
        self._first = first or _First(rules, scoring, cues, searches, mapped, found)
        return mapped, found

    def _search(self, wanted: Node, rules: Sequence[Rule], earlier: _Search) -> _Search:
        """Returns the earlier search if it comes to the same."""
        for rule in rules:
            if rule is earlier.rule:
                return earlier
            if rule not in earlier.in_vain and (options := self._options(wanted, rule)):
                return (
                    earlier
                    if options == earlier.options
                    else _Search(rules[: rules.index(rule)], rule, options)
                )
        return earlier if earlier.in_vain and not earlier.options else _Search(rules)

    def _options(self, wanted: Node, rule: Rule) -> list[Match]:
        """A word that the hypothesis uses itself does not also stand in for another."""
        own, text = wanted.term, self.text
        if not (found := dict(rule(own, text.vocabulary))):
            return []
        return [
            Match(wanted, node, link(own, term, reason))
            for term, reason in found.items()
            if reason.value == 1 or own.name or term.lemma not in self.hypothesis.vocabulary.by_key
            for node in text.places[term]
        ][:MOST_OPTIONS]

    def _best(self, searches: Sequence[_Search], scoring: Scoring) -> Mapped:
        content, (weight, decay, unsaid) = self.hypothesis.content, scoring
        options = {n.number: each.options for n, each in zip(content, searches, strict=True) if each.options}
        best = Fitness(self.hypothesis, self.text, weight, decay).best(options)
        counted = [n for n in content if n.number in best or unsaid.isdisjoint((n.term.pos, n.term.lemma))]
        scored = [
            best.get(n.number) or (Match(n, None, link(n.term, None, UNMATCHED)), None)
            for n in counted or content
        ]
        return Mapped(self.hypothesis, self.text, [match for match, _ in scored], [own for _, own in scored])


class _Mappers(dict[Tree, Mapper]):
    """Those of one text, by hypothesis."""

    def __init__(self, text: Tree) -> None:
        self.size = min(len(text.nodes) + MAPPINGS_AS_NODES, CACHED_NODES)


MAPPERS: FIFOCache[Tree, _Mappers] = FIFOCache(CACHED_NODES, attrgetter("size"))


def mapper(hypothesis: Tree, text: Tree) -> Mapper:
    try:
        known = MAPPERS[text]
    except KeyError:
        known = MAPPERS[text] = _Mappers(text)
    return known.get(hypothesis) or known.setdefault(hypothesis, Mapper(hypothesis, text))
