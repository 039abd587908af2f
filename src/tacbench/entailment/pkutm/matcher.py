"""PKUTM's matching: each node of a hypothesis, once, against all the passages of a topic."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from tacbench.entailment.rules.matching import Reason, Rule, link, shared_vocabulary
from tacbench.entailment.trees.alignment import Alignment, Match
from tacbench.entailment.trees.denial import denied_stop_words, denies, negate_alike
from tacbench.entailment.trees.terms import Term
from tacbench.entailment.trees.tree import Node, Tree
from tacbench.model import Judgement, Label

UNMATCHED = Reason("unmatched", value=0)
NEGATED = Reason("negation", value=0)
VETO = Reason("veto: unmatched", value=0)
NEGATION_VETO = Reason("veto: negation", value=0)
WORDS_OF_A_NAME = Reason("words of a name")
INDIRECT = ("WordNet", "VerbOcean")
_VETOES = frozenset({VETO.rule, NEGATION_VETO.rule})
_LINK, _VALUE, _RULE = map(attrgetter, ("link", "value", "rule"))


class Matcher(NamedTuple):
    rules: Mapping[str, Sequence[Rule]]  # for each kind of node, surest first
    antonyms: Rule
    value: Callable[[Reason, Term], float]  # of a match with this term of the text
    vetoes: Callable[[Term], bool]  # whether a node must be matched
    negation_scope: str  # ancestors or clause; empty: negation is ignored
    denied: Reason  # for a node whose statement the other side denies
    reuse_words: bool  # whether a word that both sides have may also stand for another word

    def align(self, pairs: Sequence[tuple[Tree, Tree]]) -> Iterator[Alignment]:
        index = _Index(text for _, text in pairs)
        columns = {
            hypothesis: [self._column(hypothesis, node, index) for node in hypothesis.content]
            for hypothesis in dict.fromkeys(hypothesis for hypothesis, _ in pairs)
        }
        for hypothesis, text in pairs:
            matches = [found.get(text, missing) for found, missing in columns[hypothesis]]
            for wanted, found in denied_stop_words(hypothesis, text) if self.negation_scope else ():
                matches.append(Match(wanted, found, link(wanted.term, found.term, self.denied)))
            links = tuple(map(_LINK, matches))
            score = math.fsum(map(_VALUE, links)) / (len(links) or 1)
            label = None if _VETOES.isdisjoint(map(_RULE, links)) else Label.UNKNOWN
            yield Alignment(hypothesis, text, matches, Judgement(score, label, links))

    def _column(self, hypothesis: Tree, wanted: Node, index: "_Index") -> tuple[dict[Tree, Match], Match]:
        """A node's best match in each passage that has one, and what it gets in the others."""
        term = wanted.term
        best: dict[Tree, Match] = {}
        settled: set[Tree] = set()
        has_opposites = self.negation_scope and term.kind in ("word", "phrase")
        for rule in (*self.rules[term.kind], self.antonyms) if has_opposites else self.rules[term.kind]:
            for other, reason in index.vocabulary.matches(rule, term):
                if not self._may_stand_for(other, reason, term, hypothesis):
                    continue
                value = self.value(reason, other)
                agreeing = link(
                    term, other, reason if reason.value == value else reason._replace(value=value)
                )
                for passage, node in index.places[other]:
                    if passage in settled:
                        continue
                    if rule is self.antonyms:
                        same_polarity = wanted.stance.negated == node.stance.negated
                        clash = reason._replace(value=0) if same_polarity else None
                    else:
                        is_alike = wanted.stance is node.stance  # as it nearly always is
                        clash = None if is_alike else self._clash(hypothesis, wanted, passage, node)
                    evidence = link(term, other, clash) if clash else agreeing
                    if passage not in best or evidence.value > best[passage].link.value:
                        best[passage] = Match(wanted, node, evidence)
                    if evidence.value == 1:
                        settled.add(passage)
            if len(settled) == index.size:
                break
        for passage, node in index.holding(term.name.words) if term.name else ():
            if passage not in best or best[passage].link.value < 1:
                reason = self._clash(hypothesis, wanted, passage, node) or WORDS_OF_A_NAME
                best[passage] = Match(wanted, node, link(term, node.term, reason))
        return best, Match(wanted, None, link(term, None, VETO if self.vetoes(term) else UNMATCHED))

    def _may_stand_for(self, found: Term, reason: Reason, wanted: Term, hypothesis: Tree) -> bool:
        if found.source and found.name and not (wanted.name or wanted.proper):
            return False  # "it" stands for the World Bank, and so for no world and no bank
        is_taken = reason.resource in INDIRECT and not hypothesis.lemmas.isdisjoint(found.keys)
        return self.reuse_words or not is_taken

    def _clash(self, hypothesis: Tree, wanted: Node, text: Tree, found: Node) -> Reason | None:
        own, other = wanted.stance, found.stance
        if not self.negation_scope or negate_alike(hypothesis, wanted, text, found):
            return None
        if denies(hypothesis, wanted, text, found):
            return self.denied
        climbed = self.negation_scope == "ancestors" and own.above_negation != other.above_negation
        differ = climbed or own.negated != other.negated
        return NEGATED if differ and wanted.term.kind in ("word", "phrase") else None


class _Index:
    """Where each term stands in a topic's passages."""

    def __init__(self, passages: Iterable[Tree]) -> None:
        distinct = dict.fromkeys(passages)
        self.size = len(distinct)
        self.places: dict[Term, list[tuple[Tree, Node]]] = {}
        for passage in distinct:
            for node in passage.nodes:
                self.places.setdefault(node.term, []).append((passage, node))
        # A passage's own words come before those that it takes over from its document.
        self.vocabulary = shared_vocabulary(tuple(sorted(self.places, key=attrgetter("source"))))

    def holding(self, words: Sequence[str]) -> list[tuple[Tree, Node]]:
        """The passages that have each of the words themselves, with the last word's node."""
        *others, last = (
            dict(
                place
                for term in self.vocabulary.by_key.get(word, ())
                if not term.source
                for place in self.places[term]
            )
            for word in words
        )
        return [(passage, node) for passage, node in last.items() if all(passage in own for own in others)]
