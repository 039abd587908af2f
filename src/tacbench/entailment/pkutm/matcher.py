"""PKUTM's matching: each node of a hypothesis, once, against all the passages of a topic."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from tacbench.entailment.pkutm.index import Column, Index, shared_index
from tacbench.entailment.rules.matching import Reason, Rule, link
from tacbench.entailment.trees.alignment import Alignment, Match
from tacbench.entailment.trees.denial import denied_stop_words, denies, negate_alike
from tacbench.entailment.trees.loans import is_name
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
_HYPOTHESIS, _TEXT = itemgetter(0), itemgetter(1)


class Judge(NamedTuple):
    """What the matches that a rule finds are worth."""

    indirect_value: float
    lead_value: float
    reuse_words: bool  # whether a word that both sides have may also stand for another word
    negation_scope: str  # ancestors or clause; empty: negation is ignored
    denied: Reason  # for a node whose statement the other side denies

    def improved(
        self, column: Column, hypothesis: Tree, wanted: Node, rule: Rule, index: Index, opposite: bool
    ) -> Column:
        """The column with what a further rule finds, wherever that is worth more."""
        term, best = wanted.term, dict(column)
        for other, reason in index.matches(rule, term):
            if not self._may_stand_for(other, reason, term, hypothesis):
                continue
            value = self._value(reason, other)
            agreeing = link(term, other, reason if reason.value == value else reason._replace(value=value))
            for passage, node in index.places[other]:
                so_far = best[passage].link.value if passage in best else -1
                if so_far >= value:
                    continue
                if opposite:
                    clash = reason._replace(value=0) if wanted.stance.negated == node.stance.negated else None
                else:
                    is_alike = wanted.stance is node.stance  # as it nearly always is
                    clash = None if is_alike else self._clash(hypothesis, wanted, passage, node)
                evidence = link(term, other, clash) if clash else agreeing
                # Among finds that are worth nothing a veto prevails, so that their order does not matter.
                if evidence.value > so_far or (clash is NEGATION_VETO and not so_far):
                    best[passage] = Match(wanted, node, evidence)
        return best

    def word_by_word(self, column: Column, hypothesis: Tree, wanted: Node, index: Index) -> Column:
        """The column with the passages that have a name's words, though not as one name."""
        best = dict(column)
        for passage, node in index.holding(wanted.term.name.words) if wanted.term.name else ():
            if passage not in best or best[passage].link.value < 1:
                reason = self._clash(hypothesis, wanted, passage, node) or WORDS_OF_A_NAME
                best[passage] = Match(wanted, node, link(wanted.term, node.term, reason))
        return best

    def denials(self, hypothesis: Tree, index: Index) -> dict[Tree, list[Match]]:
        """Of the hypothesis's stop words, in the passages that have any."""
        words = hypothesis.stop_words if self.negation_scope else ()
        passages = {passage for node in words for passage in index.having(node.term.lemma)}
        return {
            passage: [Match(own, other, link(own.term, other.term, self.denied)) for own, other in denied]
            for passage in passages
            if hypothesis.negates or passage.negates
            if (denied := [*denied_stop_words(hypothesis, passage)])
        }

    def _value(self, reason: Reason, found: Term) -> float:
        if found.source == "lead":
            return self.lead_value
        return self.indirect_value if reason.resource in INDIRECT else 1

    def _may_stand_for(self, found: Term, reason: Reason, wanted: Term, hypothesis: Tree) -> bool:
        if found.source and found.name and not is_name(wanted):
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


class Matcher(NamedTuple):
    rules: Mapping[str, Sequence[Rule]]  # for each kind of node, surest first
    antonyms: Rule
    vetoes: Callable[[Term], bool]  # whether a node must be matched
    judge: Judge

    def align(self, topic: Hashable, pairs: Sequence[tuple[Tree, Tree]]) -> Iterator[Alignment]:
        """`topic` tells which earlier calls had much the same words. No answer depends on it."""
        index = shared_index(topic, tuple(dict.fromkeys(map(_TEXT, pairs))))
        runs = groupby(pairs, _HYPOTHESIS)
        return chain.from_iterable(
            self._aligned(hypothesis, [*map(_TEXT, run)], index) for hypothesis, run in runs
        )

    def _aligned(self, hypothesis: Tree, texts: Sequence[Tree], index: Index) -> Iterator[Alignment]:
        """Most passages match no node, and share one judgement."""
        columns = [self._column(hypothesis, node, index) for node in hypothesis.content]
        missing = [self._missing(node) for node in hypothesis.content]
        if (denials := index.denials.get((self.judge, hypothesis))) is None:
            denials = index.denials[self.judge, hypothesis] = self.judge.denials(hypothesis, index)
        rows: dict[Tree, list[Match]] = defaultdict(missing.copy)
        for place, column in enumerate(columns):
            for text, match in column.items():
                rows[text][place] = match
        for text, denied in denials.items():
            rows[text] += denied
        nothing = _judgement(missing)
        for text in texts:
            row = rows.get(text)
            yield Alignment(hypothesis, text, row or missing, _judgement(row) if row else nothing)

    def _column(self, hypothesis: Tree, wanted: Node, index: Index) -> Column:
        term, column = wanted.term, Column()
        has_opposites = self.judge.negation_scope and term.kind in ("word", "phrase")
        key: tuple[Hashable, ...] = self.judge, hypothesis, wanted.number
        for rule in (*self.rules[term.kind], self.antonyms) if has_opposites else self.rules[term.kind]:
            if index.matches(rule, term):
                if (key := (*key, rule)) not in index.columns:
                    opposite = rule is self.antonyms
                    index.columns[key] = self.judge.improved(
                        column, hypothesis, wanted, rule, index, opposite
                    )
                column = index.columns[key]
                if len(column) == index.size and all(match.link.value == 1 for match in column.values()):
                    return column
        if not term.name:
            return column
        if (key := (*key, WORDS_OF_A_NAME)) not in index.columns:
            index.columns[key] = self.judge.word_by_word(column, hypothesis, wanted, index)
        return index.columns[key]

    def _missing(self, node: Node) -> Match:
        return Match(node, None, link(node.term, None, VETO if self.vetoes(node.term) else UNMATCHED))


def _judgement(matches: Sequence[Match]) -> Judgement:
    links = tuple(map(_LINK, matches))
    label = None if _VETOES.isdisjoint(map(_RULE, links)) else Label.UNKNOWN
    return Judgement(math.fsum(map(_VALUE, links)) / (len(links) or 1), label, links)
