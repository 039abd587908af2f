"""UAIC at RTE-5 (Iftene and Moruz, TAC 2009): how well the hypothesis's tree maps onto the text's."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar

from tacbench.entailment.rules import names as name_rules
from tacbench.entailment.rules import wordnet as wordnet_rules
from tacbench.entailment.rules import words as word_rules
from tacbench.entailment.rules.matching import Reason, Rule, exact, link, phrase_head, same_stem
from tacbench.entailment.trees.alignment import Aligner, Alignment, Match
from tacbench.entailment.trees.analysis import Merging
from tacbench.entailment.trees.builder import Context, TreeBuilder
from tacbench.entailment.trees.tree import Tree
from tacbench.entailment.uaic.entity_rule import is_entity
from tacbench.entailment.uaic.mapping import Scoring, mapper
from tacbench.entailment.uaic.objections import Cues, Objections, with_synonyms
from tacbench.knowledge import wordnet
from tacbench.knowledge.names import FirstNames, first_names
from tacbench.knowledge.paraphrases import Paraphrases, paraphrases
from tacbench.knowledge.verbs import VerbRelations, verb_relations
from tacbench.model import Judgement, Label, Link, Pair
from tacbench.support.settings import Count, Share, check_settings
from tacbench.text.lists import entries, table, word_lists
from tacbench.text.normalising import clean_web_text, one_line

_FILE = Path(__file__).with_name("word_lists.toml")
_LISTS = word_lists(_FILE)
_ROUTES = wordnet_rules.routes(table(_FILE)["wordnet"])
_SYNONYMY = tuple(route for route in _ROUTES if route.relation in ("synonym", "similar"))
_CERTAIN, _ALSO_CERTAIN, _CONTRARY = (
    tuple(entries(table(_FILE)[key])) for key in ("certain_before_to", "also_certain", "contrary_before_to")
)
_ADDITIONS = (
    *("context", "wider_relations", "all_paraphrases", "partial_names"),
    *("implicit_words", "denying_verbs", "rival_amounts"),
)
_VALUE, _RULE = attrgetter("value"), attrgetter("rule")

ENTITY_RULE = "entity rule: unmatched"


@dataclass(frozen=True)
class Uaic(Aligner):
    """UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules.

    The defaults are the paper's system, whose components are:

    preprocessing: clean web debris; find missed verbs, jobs, languages, nationalities and misspelt names.
    dirt: paraphrase rules for verbs, with the antonym check.
    wordnet: its synonyms and its glosses.
    acronyms, background: a name's acronym; its other names, places, demonyms and kinds.
    entity_rule: an unmapped name, number or date means unknown.
    negation: penalties for negation, modals and infinitives.
    contradiction: negation, a contrary word before "to" or an antonym means contradiction.
    first_names: a list of them, for the entity rule's exception.
    certain_before_to, contrary_before_to: words before "to". After any other, the infinitive is uncertain.
    dirt_file, verbocean_file, first_names_file: your own files, in place of the downloads.

    It gives no constants. These were chosen on the dev sets of RTE-1, 2 and 3:

    senses: how many of a word's commonest senses WordNet is asked for; None: all.
    wordnet_fitness, paraphrase_fitness, gloss_fitness, partial_name_fitness: those mappings' local fitness.
    structure_weight: the part of a node's fitness that depends on its parent and its edge.
    edge_decay: its factor for each edge by which the text parts the two further.
    unmapped_penalty, uncertainty_penalty, negation_penalty: what each costs.

    The rest are our additions, and are off:

    context: a passage takes over antecedents, lead names and the date from the rest of its document.
    coref: also resolve references within a passage.
    wider_relations: WordNet's hypernyms, derived forms and pertainyms.
    all_paraphrases: paraphrase rules for every word class.
    partial_names: a name that is not a person's may lack a common word.
    implicit_words: an unmapped adverb does not count, nor a relation such as "located" or "member".
    denying_verbs, rival_amounts: a verb such as "reject", or an incompatible amount, means contradiction.
    detour_penalty: the cost of other words on the way between the mapped names.
    """

    switches: ClassVar[tuple[str, ...]] = (
        *("dirt", "wordnet", "acronyms", "background"),
        *("entity_rule", "negation", "contradiction", "preprocessing"),
    )
    variants: ClassVar[dict[str, dict[str, Any]]] = {
        "extended": dict.fromkeys(_ADDITIONS, True)
        | {"detour_penalty": 0.08, "certain_before_to": _CERTAIN + _ALSO_CERTAIN}
    }
    notes: ClassVar[tuple[str, ...]] = (
        "uaic: unless dirt_file names a file, PPDB's word pairs stand in for DIRT. "
        "WordNet stands in for the acronym list and Wikipedia.",
    )

    preprocessing: bool = True
    dirt: bool = True
    wordnet: bool = True
    acronyms: bool = True
    background: bool = True
    entity_rule: bool = True
    negation: bool = True
    contradiction: bool = True
    first_names: bool = True
    certain_before_to: tuple[str, ...] = _CERTAIN
    contrary_before_to: tuple[str, ...] = _CONTRARY
    dirt_file: str | None = None
    verbocean_file: str | None = None
    first_names_file: str | None = None
    senses: Count | None = 3
    wordnet_fitness: Share = 0.9
    paraphrase_fitness: Share = 0.8
    gloss_fitness: Share = 0.7
    partial_name_fitness: Share = 0.6
    structure_weight: Share = 0.4
    edge_decay: Share = 0.6
    unmapped_penalty: Share = 0.3
    uncertainty_penalty: Share = 0.25
    negation_penalty: Share = 0.2
    context: bool = False
    coref: bool = False
    wider_relations: bool = False
    all_paraphrases: bool = False
    partial_names: bool = False
    implicit_words: bool = False
    denying_verbs: bool = False
    rival_amounts: bool = False
    detour_penalty: Share = 0.0

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, Path | str]:
        files = {"verbocean": self._verbs, "paraphrases": self._paraphrases, "first names": self._first_names}
        return {"wordnet": wordnet.VERSION} | {name: file.path for name, file in files.items() if file}

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        builder = TreeBuilder(
            clean_web_text if self.preprocessing else one_line,
            Merging(missed_verbs=self.preprocessing),
            Context(
                "all" if self.coref else "between passages" if self.context else "",
                lead_names=self.context,
                document_date=self.context,
            ),
        )
        unsaid = _LISTS["implicit"] | {"ADV"} if self.implicit_words else frozenset()
        scoring = Scoring(self.structure_weight, self.edge_decay, unsaid)
        rules, cues, unmapped = self.rules(), self._cues(), cache(self._unmapped)
        for hypothesis, text in builder.pairs(pairs):
            mapped, objections = mapper(hypothesis, text).study(rules, scoring, cues)
            matches = [m if m.found else unmapped(hypothesis, m.wanted.number) for m in mapped.matches]
            yield Alignment(hypothesis, text, matches, *self._judged(matches, mapped.fitness, objections))

    def _unmapped(self, hypothesis: Tree, number: int) -> Match:
        node = hypothesis.nodes[number]
        decides = self.entity_rule and is_entity(
            node, hypothesis, self._first_names or (), self.preprocessing
        )
        reason = Reason(ENTITY_RULE if decides else "unmatched", value=-self.unmapped_penalty)
        return Match(node, None, link(node.term, None, reason))

    def _judged(
        self, matches: Sequence[Match], fitness: Sequence[float | None], objections: Objections
    ) -> tuple[Judgement, dict[str, float]]:
        links, penalties = [match.link for match in matches], self._penalties(objections)
        contradictions = []
        if self.contradiction and objections.contradictions is not None:
            found = (*(objections.negations if self.negation else ()), *objections.contradictions)
            contradictions = [each._replace(rule=f"contradiction: {each.rule}") for each in found]
        size = len(matches) or 1
        extended = sum([-self.unmapped_penalty if own is None else own for own in fitness]) / size
        levels = {
            "local fitness": sum(map(_VALUE, links)) / size,
            "extended fitness": extended,
            "global fitness": extended + sum(map(_VALUE, penalties)),
        }
        unknown = ENTITY_RULE in map(_RULE, links)
        label = Label.CONTRADICTION if contradictions else Label.UNKNOWN if unknown else None
        return Judgement(levels["global fitness"], label, (*links, *penalties, *contradictions)), levels

    def _penalties(self, objections: Objections) -> list[Link]:
        """Each kind counts once."""
        penalties = []
        if self.negation and objections.negations:
            penalties.append(objections.negations[0]._replace(value=-self.negation_penalty, kind=""))
        if self.negation and objections.doubts:
            penalties.append(objections.doubts[0]._replace(value=-self.uncertainty_penalty, kind=""))
        if between := objections.detour:
            length = len(between) + sum(node.term.pos == "VERB" for node in between)  # a verb opens a clause
            words = ", ".join(node.term.text for node in between)
            penalties.append(Link("", words, "detour", value=-self.detour_penalty * math.log1p(length)))
        return penalties

    def _cues(self) -> Cues:
        ignored = _LISTS["ignored"] | _LISTS["converses"]
        return Cues(
            with_synonyms(self.certain_before_to),
            with_synonyms(self.contrary_before_to),
            _LISTS["denying"] if self.denying_verbs else frozenset(),
            word_rules.antonym_rule(self._verbs, self.wordnet, ignored, of_synonyms=True),
            self.rival_amounts,
            self.detour_penalty > 0,
        )

    @cached_property
    def _verbs(self) -> VerbRelations | None:
        return verb_relations(self.verbocean_file) if self.dirt or self.contradiction else None

    @cached_property
    def _paraphrases(self) -> Paraphrases | None:
        return paraphrases(self.dirt_file) if self.dirt else None

    @cached_property
    def _first_names(self) -> FirstNames | None:
        return first_names(self.first_names_file) if self.first_names else None

    def rules(self) -> dict[str, list[Rule]]:
        """The rules for a word, a phrase, a name and a quantity, surest first. A subclass may add to them."""
        names: list[Rule] = [exact]
        if self.acronyms:
            names += [name_rules.acronym]
        if self.background:
            names += name_rules.fact_rules(
                name_rules.OTHER_NAMES | name_rules.WIDER_FACTS, "background knowledge"
            )
        words, loose = [*names, same_stem], []
        if self.wordnet:
            routes, ignored = _ROUTES if self.wider_relations else _SYNONYMY, _LISTS["ignored"]
            words += wordnet_rules.relation_rules(routes, self.senses, self.wordnet_fitness, ignored)
            loose += [wordnet_rules.gloss_rule(self.gloss_fitness)]
            loose += [wordnet_rules.sister_rule(self.gloss_fitness, ignored | _LISTS["too_wide"])]
        if rules := self._paraphrases:
            value, verbs_only = self.paraphrase_fitness, not self.all_paraphrases
            words += [word_rules.paraphrase_rule(rules, value, verbs_only, self._verbs, self.wordnet)]
        if self.preprocessing:
            names += [name_rules.misspelt]
        listed = self._first_names or ()
        by_words = name_rules.word_by_word(
            tuple(names), listed, self.partial_name_fitness, self.partial_names
        )
        return {
            "word": words + loose,
            "phrase": [*words, phrase_head, *loose],
            "name": [*names, by_words],
            "quantity": [name_rules.quantity],
        }
