"""PKUTM at RTE-6 (Jia et al., TAC 2010): the share of the hypothesis's nodes that match in the text."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar, Literal, get_args

from tacbench.entailment.rules import names as name_rules
from tacbench.entailment.rules import wordnet as wordnet_rules
from tacbench.entailment.rules import words as word_rules
from tacbench.entailment.rules.matching import Reason, Rule, exact, link, phrase_head, shared_vocabulary
from tacbench.entailment.rules.wordnet import Route
from tacbench.entailment.trees.alignment import Aligner, Alignment, Match
from tacbench.entailment.trees.builder import Reader, Tree
from tacbench.entailment.trees.nodes import Merging, Node
from tacbench.entailment.trees.terms import Term
from tacbench.knowledge import wordnet
from tacbench.knowledge.verbs import VerbRelations, verb_relations
from tacbench.model import Judgement, Label, Pair
from tacbench.support.settings import Count, Share, check_settings
from tacbench.text.lists import entries, table, word_lists
from tacbench.text.normalising import normalise, one_line

_FILE = Path(__file__).with_suffix(".toml")
_LISTS = word_lists(_FILE)
_ROUTES = wordnet_rules.routes(table(_FILE)["wordnet"])
_SUFFIXES = tuple((pos, end) for pos, ends in table(_FILE)["suffixes"].items() for end in entries(ends))
_WORLD = tuple(map(tuple, table(_FILE)["world_knowledge"]))

UNMATCHED = Reason("unmatched", value=0)
VETO = Reason("veto: unmatched", value=0)
NEGATED = Reason("negation", value=0)
_LINK, _VALUE, _RULE = map(attrgetter, ("link", "value", "rule"))

VerbOceanRelation = Literal["similar", "stronger-than", "can-result-in", "happens-before"]

_NO_VETO = {"entity_veto": False, "number_veto": False}
_GRADED = {"indirect_value": 0.7, "lead_value": 0.75, "verb_hypernyms": "text", "negation_scope": "clause"}


@dataclass(frozen=True)
class PkutmRte(Aligner):
    """PKUTM at RTE-6: the share of the hypothesis's nodes that match, with a veto on names and numbers.

    normalise: write out contractions, and drop stray quotes and brackets.
    coref: a pronoun, short name or definite phrase also stands for its antecedent.
    lead_names: the names in the headline and the first two passages are known throughout.
    document_date: so is the document's date, which also fixes "Thursday" and "last year".
    ner: names are single nodes, matched by their parts, titles and abbreviations.
    quantities: numbers and dates are single nodes, matched as intervals with units.
    phrases: WordNet's two-word entries are single nodes.
    edit_distance, wordnet, verbocean: match words by their spelling, and through these resources.
    world_knowledge: match the word pairs in pkutm.toml.
    negation: a match needs the same polarity, and an antonym the other.
    entity_veto, number_veto: an unmatched name, number or date means no entailment.
    senses: how many of a word's commonest senses WordNet is asked for; None: all.
    indirect_value: the value of a match through WordNet or VerbOcean.
    lead_value: that of a name that only the headline or the lead has.
    verb_hypernyms: whose hypernyms may match: the hypothesis's, as printed, or the text's, which is sound.
    negation_scope: a negation reaches all its ancestors, as printed, or only its clause.
    verbocean_relations: those that make two verbs match.
    verbocean_file: your own file in VerbOcean's format.
    """

    switches: ClassVar[tuple[str, ...]] = (
        *(
            "normalise",
            "coref",
            "lead_names",
            "document_date",
            "ner",
            "quantities",
            "phrases",
            "edit_distance",
        ),
        *("wordnet", "verbocean", "world_knowledge", "negation", "entity_veto", "number_veto"),
    )
    variants: ClassVar[dict[str, dict[str, Any]]] = {
        "no_veto": _NO_VETO,
        "graded": _GRADED,
        "graded_no_veto": _GRADED | _NO_VETO,
    }

    normalise: bool = True
    coref: bool = True
    lead_names: bool = True
    document_date: bool = True
    ner: bool = True
    quantities: bool = True
    phrases: bool = True
    edit_distance: bool = True
    wordnet: bool = True
    verbocean: bool = True
    world_knowledge: bool = True
    negation: bool = True
    entity_veto: bool = True
    number_veto: bool = True
    senses: Count | None = 3
    indirect_value: Share = 1.0
    lead_value: Share = 1.0
    verb_hypernyms: Literal["hypothesis", "text"] = "hypothesis"
    negation_scope: Literal["ancestors", "clause"] = "ancestors"
    verbocean_relations: tuple[VerbOceanRelation, ...] = get_args(VerbOceanRelation)
    verbocean_file: str | None = None

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, Path | str]:
        return {"wordnet": wordnet.VERSION} | ({"verbocean": self._verbs.path} if self._verbs else {})

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        clean = normalise if self.normalise else one_line
        merging = Merging(self.ner, self.quantities, self.phrases)
        reader = Reader(clean, merging, "all" if self.coref else "none", self.lead_names, self.document_date)
        for _, run in groupby(zip(pairs, reader.pairs(pairs), strict=True), lambda item: id(item[0].topic)):
            yield from self._align_topic([trees for _, trees in run])

    def _align_topic(self, pairs: Sequence[tuple[Tree, Tree]]) -> Iterator[Alignment]:
        """Each node of a hypothesis is matched once, against all the topic's passages."""
        index = _Index(text for _, text in pairs)
        columns = {
            hypothesis: [self._column(node, index) for node in hypothesis.content]
            for hypothesis in dict.fromkeys(hypothesis for hypothesis, _ in pairs)
        }
        for hypothesis, text in pairs:
            matches = [found.get(text, missing) for found, missing in columns[hypothesis]]
            links = tuple(map(_LINK, matches))
            score = math.fsum(map(_VALUE, links)) / (len(links) or 1)
            vetoed = VETO.rule in map(_RULE, links)
            judgement = Judgement(score, Label.UNKNOWN if vetoed else None, links)
            yield Alignment(hypothesis, text, matches, judgement)

    def _column(self, wanted: Node, index: "_Index") -> tuple[dict[Tree, Match], Match]:
        """A node's best match in each passage that has one, and what it gets in the others."""
        term = wanted.term
        best: dict[Tree, Match] = {}
        settled: set[Tree] = set()
        negated = self._negated if self.negation and term.kind in ("word", "phrase") else lambda _: False
        for rule, opposite in self._rules[term.kind]:
            for other, reason in index.vocabulary.matches(rule, term):
                agreeing = link(term, other, self._valued(reason, other))
                for passage, node in index.places[other]:
                    if passage in settled:
                        continue
                    if (negated(node) != negated(wanted)) == opposite:
                        evidence = agreeing
                    else:
                        evidence = link(term, other, reason._replace(value=0) if opposite else NEGATED)
                    if passage not in best or evidence.value > best[passage].link.value:
                        best[passage] = Match(wanted, node, evidence)
                    if evidence.value == 1:
                        settled.add(passage)
            if len(settled) == index.size:
                break
        is_number = term.quantity and term.quantity.is_firm
        vetoes = (self.entity_veto and term.name) or (self.number_veto and is_number)
        return best, Match(wanted, None, link(term, None, VETO if vetoes else UNMATCHED))

    def _valued(self, reason: Reason, found: Term) -> Reason:
        own = self.indirect_value if reason.resource in ("WordNet", "VerbOcean") else 1
        value = self.lead_value if found.source == "lead" else own
        return reason if reason.value == value else reason._replace(value=value)

    @cached_property
    def _negated(self) -> Callable[[Node], bool]:
        return attrgetter("stance.above_negation" if self.negation_scope == "ancestors" else "stance.negated")

    @cached_property
    def _verbs(self) -> VerbRelations | None:
        return verb_relations(self.verbocean_file) if self.verbocean else None

    @cached_property
    def _rules(self) -> dict[str, list[tuple[Rule, bool]]]:
        """The rules for each kind of node, surest first, and whether each finds opposites."""
        routes = (*_ROUTES, Route("VERB", "VERB", self.verb_hypernyms, wordnet.Relation.HYPERNYM))
        lexical = wordnet_rules.relation_rules(routes, self.senses, 1.0, _LISTS["ignored_by_wordnet"])
        words: list[Rule] = [exact]
        names: list[Rule] = [exact, name_rules.name_variant, name_rules.name_part, name_rules.acronym]
        if self.world_knowledge:
            words += [word_rules.pair_rule(_WORLD, "world knowledge")]
        if self.edit_distance:
            words += [word_rules.edit_distance]
            names += [name_rules.misspelt]
        if self.wordnet:
            words += [*lexical, *wordnet_rules.suffix_rules(_SUFFIXES, self.senses)]
            names += name_rules.BACKGROUND
        if self._verbs:
            relations = frozenset(self.verbocean_relations)
            words += [word_rules.verbocean_rule(self._verbs, relations, _LISTS["ignored_by_verbocean"])]
        antonyms = word_rules.antonym_rule(self._verbs, self.wordnet, _LISTS["ignored_as_antonyms"])
        opposites = [(antonyms, True)] if self.negation else []
        return {
            "word": [(rule, False) for rule in words] + opposites,
            "phrase": [(rule, False) for rule in (*words, phrase_head)] + opposites,
            "name": [(rule, False) for rule in names],
            "quantity": [(name_rules.quantity, False)],
        }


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
