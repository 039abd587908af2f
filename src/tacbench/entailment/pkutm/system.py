"""PKUTM at RTE-6 (Jia et al., TAC 2010): the share of the hypothesis's nodes that match in the text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, islice, product
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar, Literal, get_args

from tacbench.entailment.pkutm.matcher import NEGATED, NEGATION_VETO, Judge, Matcher
from tacbench.entailment.rules import names as name_rules
from tacbench.entailment.rules import wordnet as wordnet_rules
from tacbench.entailment.rules import words as word_rules
from tacbench.entailment.rules.matching import Rule, exact, phrase_head, same_stem
from tacbench.entailment.rules.wordnet import Route
from tacbench.entailment.trees.alignment import Aligner, Alignment
from tacbench.entailment.trees.analysis import Merging
from tacbench.entailment.trees.builder import Context, TreeBuilder
from tacbench.entailment.trees.terms import ENTITY_KINDS, Term
from tacbench.knowledge import wordnet
from tacbench.knowledge.verbs import VerbRelations, verb_relations
from tacbench.model import Pair
from tacbench.support.settings import Count, Share, check_settings
from tacbench.text.lists import entries, table, word_lists
from tacbench.text.normalising import normalise, one_line

_FILE = Path(__file__).with_name("word_lists.toml")
_LISTS = word_lists(_FILE)
_ROUTES = wordnet_rules.routes(table(_FILE)["wordnet"])
_SUFFIXES = tuple((pos, end) for pos, ends in table(_FILE)["suffixes"].items() for end in entries(ends))
_WORLD = table(_FILE)["world_knowledge"]

_NO_VETO = {"entity_veto": False, "number_veto": False}
_GRADED = {"indirect_value": 0.7, "verb_hypernyms": "text", "negation_scope": "clause"}
_TOP_THREE = {"_target_": "tacbench.systems.TopK", "k": 3}

VerbOceanRelation = Literal["similar", "stronger-than", "can-result-in", "happens-before"]


@dataclass(frozen=True)
class PkutmRte(Aligner):
    """PKUTM at RTE-6: the share of the hypothesis's nodes that match, with a veto on names and numbers.

    The defaults are the paper's system.

    normalise: write out contractions, and drop stray quotes and brackets.
    coref: a pronoun, short name or definite phrase also stands for its antecedent.
    lead_names: the names in the headline and the first two passages are known, so they do not veto.
    short_mentions: a later "the foundation" or "the senator" stands for the whole of such a name.
    lead_dates: the dates there are known too.
    document_date: the document's date is known too, and fixes "Thursday" and "last year".
    background: a name also stands for its wider places and its kinds, as Basel does for Europe and city.
    ner: names are single nodes, matched by their parts, titles and abbreviations.
    quantities: numbers and dates are single nodes, matched as intervals with units.
    phrases: WordNet's two-word entries are single nodes.
    edit_distance, wordnet, verbocean: match words by their spelling, and through these resources.
    class_rules: each pair of word classes has its own WordNet relations. If not, every pair has them all.
    suffixes: also look a word up without its suffix.
    stems: match words of one stem.
    world_knowledge: match the word pairs in word_lists.toml.
    negation: a match needs the same polarity, and an antonym the other.
    negation_veto: a statement of the hypothesis that the text has in the other polarity means no entailment.
    entity_veto, number_veto: so does an unmatched name, number or date.
    vetoing: `entities` are people, places and organisations, or without `ner` each proper noun, and without
        `quantities` each numeral. `merged` is every merged name and quantity, and nothing else.
    reuse_words: a word that both sides have may also match another word through WordNet or VerbOcean.
    senses: how many of a word's commonest senses WordNet is asked for; None: all.
    indirect_value: the value of a match through WordNet or VerbOcean.
    lead_value: that of a name or date from the lead in a passage that does not mention it.
    verb_hypernyms: whose hypernyms may match: the hypothesis's, as printed, or the text's, which is sound.
    negation_scope: a negation reaches all its ancestors, as printed, or only its clause.
    verbocean_relations: those that make two verbs match.
    verbocean_file: your own file in VerbOcean's format.
    """

    switches: ClassVar[tuple[str, ...]] = (
        *("normalise", "coref", "lead_names", "ner", "quantities", "phrases"),
        *("edit_distance", "wordnet", "class_rules", "suffixes", "verbocean", "world_knowledge"),
        *("negation", "entity_veto", "number_veto"),
    )
    variants: ClassVar[dict[str, dict[str, Any]]] = {
        "no_veto": _NO_VETO,
        "background": {"background": True},
        "stems": {"stems": True},
        "no_reuse": {"reuse_words": False},
        "graded": _GRADED,
        "graded_no_veto": _GRADED | _NO_VETO,
        "shortlist": _GRADED | _NO_VETO | {"lead_value": 0.5, "retrieval": _TOP_THREE},
        "extended": {
            "lead_value": 1.0,
            "short_mentions": False,
            "document_date": True,
            "background": True,
            "lead_dates": False,
            "stems": True,
            "vetoing": "merged",
            "negation_veto": False,
        },
    }

    normalise: bool = True
    coref: bool = True
    lead_names: bool = True
    lead_dates: bool = True
    short_mentions: bool = True
    document_date: bool = False
    background: bool = False
    ner: bool = True
    quantities: bool = True
    phrases: bool = True
    edit_distance: bool = True
    wordnet: bool = True
    class_rules: bool = True
    suffixes: bool = True
    stems: bool = False
    verbocean: bool = True
    world_knowledge: bool = True
    negation: bool = True
    negation_veto: bool = True
    entity_veto: bool = True
    number_veto: bool = True
    reuse_words: bool = True
    vetoing: Literal["entities", "merged"] = "entities"
    senses: Count | None = 3
    indirect_value: Share = 1.0
    lead_value: Share = 0.0
    verb_hypernyms: Literal["hypothesis", "text"] = "hypothesis"
    negation_scope: Literal["ancestors", "clause"] = "ancestors"
    verbocean_relations: tuple[VerbOceanRelation, ...] = get_args(VerbOceanRelation)
    verbocean_file: str | None = None

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, Path | str]:
        return {"wordnet": wordnet.VERSION} | ({"verbocean": self._verbs.path} if self._verbs else {})

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        trees = TreeBuilder(
            normalise if self.normalise else one_line,
            Merging(self.ner, self.quantities, self.phrases),
            Context(
                "all" if self.coref else "",
                self.lead_names,
                self.short_mentions,
                self.document_date,
                self.lead_dates,
            ),
        ).pairs(pairs)
        judge = Judge(
            self.indirect_value,
            self.lead_value,
            self.reuse_words,
            self.negation_scope if self.negation else "",
            NEGATION_VETO if self.negation_veto else NEGATED,
        )
        antonyms = word_rules.antonym_rule(self._verbs, self.wordnet, _LISTS["ignored_as_antonyms"])
        matcher = Matcher(self.rules(), antonyms, self.vetoes, judge)
        remaining = iter(trees)
        return chain.from_iterable(
            matcher.align(topic, [*islice(remaining, len([*run]))])
            for topic, run in groupby(map(id, map(attrgetter("topic"), pairs)))
        )

    def vetoes(self, term: Term) -> bool:
        """Whether a node must be matched. A subclass may add a veto."""
        if term.name:
            return self.entity_veto and (term.name.kind in ENTITY_KINDS or self.vetoing == "merged")
        if term.quantity:
            return self.number_veto and term.quantity.is_firm
        is_name, is_number = term.proper and not self.ner, term.pos == "NUM" and not self.quantities
        return self.vetoing == "entities" and (
            (is_name and self.entity_veto) or (is_number and self.number_veto)
        )

    @cached_property
    def _verbs(self) -> VerbRelations | None:
        return verb_relations(self.verbocean_file) if self.verbocean else None

    def rules(self) -> dict[str, list[Rule]]:
        """The rules for a word, a phrase, a name and a quantity, surest first. A subclass may add to them."""
        words: list[Rule] = [exact]
        names: list[Rule] = [exact, name_rules.name_variant, name_rules.name_part, name_rules.acronym]
        if self.world_knowledge:
            words += [word_rules.pair_rule(_WORLD, "world knowledge")]
        if self.stems:
            words += [same_stem]
        if self.edit_distance:
            words += [word_rules.edit_distance]
            names += [name_rules.misspelt]
        if self.wordnet:
            words += wordnet_rules.relation_rules(
                self._routes(), self.senses, 1.0, _LISTS["ignored_by_wordnet"]
            )
            words += wordnet_rules.suffix_rules(_SUFFIXES, self.senses) if self.suffixes else []
            names += name_rules.fact_rules(name_rules.OTHER_NAMES, "WordNet")
        if self.background:
            names += name_rules.fact_rules(name_rules.WIDER_FACTS, "background knowledge")
        if self._verbs:
            relations = frozenset(self.verbocean_relations)
            words += [word_rules.verbocean_rule(self._verbs, relations, _LISTS["ignored_by_verbocean"])]
        return {
            "word": words,
            "phrase": [*words, phrase_head],
            "name": names,
            "quantity": [name_rules.quantity],
        }

    def _routes(self) -> tuple[Route, ...]:
        routes = (*_ROUTES, Route("VERB", "VERB", self.verb_hypernyms, wordnet.Relation.HYPERNYM))
        if self.class_rules:
            return routes
        classes = product(("NOUN", "VERB", "ADJ"), repeat=2)
        everywhere = (route._replace(text_pos=t, hypothesis_pos=h) for t, h in classes for route in routes)
        return tuple(dict.fromkeys(everywhere))
