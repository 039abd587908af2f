"""UAIC at RTE-5 (Iftene and Moruz, TAC 2009): how well the hypothesis's tree maps onto the text's."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from tacbench.entailment.rules import names as name_rules
from tacbench.entailment.rules import wordnet as wordnet_rules
from tacbench.entailment.rules import words as word_rules
from tacbench.entailment.rules.matching import Reason, Rule, exact, link, phrase_head, same_stem
from tacbench.entailment.trees.alignment import Aligner, Alignment, Match
from tacbench.entailment.trees.builder import Reader, Tree
from tacbench.entailment.trees.nodes import Merging, Node
from tacbench.entailment.uaic.fitness import Fitness, detour
from tacbench.entailment.uaic.objections import Mapped, with_synonyms
from tacbench.knowledge import wordnet
from tacbench.knowledge.background import is_job, is_language, is_nationality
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

ENTITY_RULE = "entity rule: unmatched"
MOST_OPTIONS = 30  # places in the text that are tried for one node


@dataclass(frozen=True)
class Uaic(Aligner):
    """UAIC at RTE-5: the fitness of a mapping between dependency trees, with entity and contradiction rules.

    preprocessing: clean web debris; find missed verbs, jobs, languages, nationalities and misspelt names.
    dirt: paraphrase rules, with the antonym check.
    wordnet: its relations and its glosses.
    acronyms, background: a name's acronym; its other names, places, demonyms and kinds.
    entity_rule: an unmapped name, number or date means unknown.
    negation: penalties for negation, modals and infinitives.
    contradiction: negation, a contrary verb, an antonym or another number means contradiction.
    context: a passage takes over antecedents, lead names and the date from the rest of its document.
    coref: also resolve references within a passage.
    first_names: a list of them, for the entity rule's exception.
    senses: how many of a word's commonest senses WordNet is asked for; None: all.
    wordnet_fitness, paraphrase_fitness, gloss_fitness, partial_name_fitness: those mappings' local fitness.
    structure_weight: the part of a node's fitness that depends on its parent and its edge.
    edge_decay: its factor for each edge by which the text parts the two further.
    unmapped_penalty, detour_penalty, uncertainty_penalty, negation_penalty: what each costs.
    certain_before_to, contrary_before_to: words before "to". After any other, the infinitive is uncertain.
    dirt_file, verbocean_file, first_names_file: your own files, in place of the downloads.
    """

    switches: ClassVar[tuple[str, ...]] = (
        *("dirt", "wordnet", "acronyms", "background"),
        *("entity_rule", "negation", "contradiction", "preprocessing"),
    )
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
    context: bool = True
    coref: bool = False
    first_names: bool = True
    senses: Count | None = 3
    wordnet_fitness: Share = 0.9
    paraphrase_fitness: Share = 0.8
    gloss_fitness: Share = 0.7
    partial_name_fitness: Share = 0.6
    structure_weight: Share = 0.4
    edge_decay: Share = 0.6
    unmapped_penalty: Share = 0.3
    detour_penalty: Share = 0.08
    uncertainty_penalty: Share = 0.25
    negation_penalty: Share = 0.2
    certain_before_to: tuple[str, ...] = tuple(entries(table(_FILE)["certain_before_to"]))
    contrary_before_to: tuple[str, ...] = tuple(entries(table(_FILE)["contrary_before_to"]))
    dirt_file: str | None = None
    verbocean_file: str | None = None
    first_names_file: str | None = None

    def __post_init__(self) -> None:
        check_settings(self)

    def resources(self) -> dict[str, Path | str]:
        files = {"verbocean": self._verbs, "paraphrases": self._paraphrases, "first names": self._first_names}
        return {"wordnet": wordnet.VERSION} | {name: file.path for name, file in files.items() if file}

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        clean = clean_web_text if self.preprocessing else one_line
        reader = Reader(
            clean,
            Merging(missed_verbs=self.preprocessing),
            "all" if self.coref else "between passages" if self.context else "none",
            lead_names=self.context,
            document_date=self.context,
        )
        for hypothesis, text in reader.pairs(pairs):
            yield self._align(hypothesis, text)

    def _align(self, hypothesis: Tree, text: Tree) -> Alignment:
        content = hypothesis.content
        options = {node.number: found for node in content if (found := self._options(node, hypothesis, text))}
        best = Fitness(hypothesis, text, self.structure_weight, self.edge_decay).best(options)
        counted = [node for node in content if node.number in best or not _may_go_unsaid(node)] or content
        scored = [best.get(node.number) or self._unmapped(node, hypothesis) for node in counted]
        matches = [match for match, _ in scored]
        contradictions, penalties = self._objections(Mapped(hypothesis, text, matches))
        size = len(matches) or 1
        extended = sum(fitness for _, fitness in scored) / size
        levels = {
            "local fitness": sum(match.link.value for match in matches) / size,
            "extended fitness": extended,
            "global fitness": extended + sum(penalty.value for penalty in penalties),
        }
        unknown = any(match.link.rule == ENTITY_RULE for match in matches)
        label = Label.CONTRADICTION if contradictions else Label.UNKNOWN if unknown else None
        evidence = (*(match.link for match in matches), *penalties, *contradictions)
        judgement = Judgement(levels["global fitness"], label, evidence)
        return Alignment(hypothesis, text, matches, judgement, levels)

    def _options(self, wanted: Node, hypothesis: Tree, text: Tree) -> list[Match]:
        """The places in the text that the surest rule maps a node to.

        A word that the hypothesis uses itself does not also stand in for another.
        """
        taken = () if wanted.term.name else hypothesis.vocabulary.by_key
        for rule in self._rules[wanted.term.kind]:
            if found := [
                Match(wanted, node, link(wanted.term, term, reason))
                for term, reason in dict(rule(wanted.term, text.vocabulary)).items()
                if reason.value == 1 or term.lemma not in taken
                for node in text.places[term]
            ]:
                return found[:MOST_OPTIONS]
        return []

    def _unmapped(self, wanted: Node, hypothesis: Tree) -> tuple[Match, float]:
        rule = ENTITY_RULE if self.entity_rule and self._is_entity(wanted, hypothesis) else "unmatched"
        fitness = -self.unmapped_penalty
        return Match(wanted, None, link(wanted.term, None, Reason(rule, value=fitness))), fitness

    def _is_entity(self, node: Node, hypothesis: Tree) -> bool:
        """Jobs, languages and nationalities are entities only after preprocessing. First names never are."""
        term = node.term
        if term.name and term.name.kind not in ("nationality", "language"):
            return not (term.name.kind == "person" and term.lemma in (self._first_names or ()))
        if term.quantity or not self.preprocessing:
            return bool(term.quantity and term.quantity.is_firm)
        if term.name or (term.text.istitle() and (is_nationality(term.lemma) or is_language(term.lemma))):
            return True
        held = any(
            other.term.name and other.role == "same" and other.parent == node.number
            for other in hypothesis.nodes
        )
        return held and is_job(term.lemma)

    def _objections(self, mapped: Mapped) -> tuple[list[Link], list[Link]]:
        """The contradictions, and the penalties: each kind counts once."""
        certain = with_synonyms(self.certain_before_to)
        contrary = with_synonyms(self.contrary_before_to)
        denying = contrary | _LISTS["denying"]
        negations = list(mapped.negations(denying, self._antonyms)) if self.negation else []
        doubts = [*mapped.hedges(), *mapped.uncertain_infinitives(certain)] if self.negation else []
        penalties = [
            found[0]._replace(value=-penalty)
            for found, penalty in ((negations, self.negation_penalty), (doubts, self.uncertainty_penalty))
            if found
        ]
        if between := detour(*mapped):
            length = len(between) + sum(node.term.pos == "VERB" for node in between)  # a verb opens a clause
            words = ", ".join(node.term.text for node in between)
            penalties.append(Link("", words, "detour", value=-self.detour_penalty * math.log1p(length)))
        if not (self.contradiction and mapped.tell_of_one_event()):
            return [], penalties
        found = [
            *negations,
            *mapped.contrary_infinitives(contrary),
            *mapped.antonyms(self._antonyms),
            *mapped.denials(_LISTS["denying"]),
            *mapped.other_numbers(),
        ]
        return [objection._replace(rule=f"contradiction: {objection.rule}") for objection in found], penalties

    @cached_property
    def _antonyms(self) -> Rule:
        ignored = _LISTS["ignored"] | _LISTS["converses"]
        return word_rules.antonym_rule(self._verbs, self.wordnet, ignored, of_synonyms=True)

    @cached_property
    def _verbs(self) -> VerbRelations | None:
        return verb_relations(self.verbocean_file) if self.dirt or self.contradiction else None

    @cached_property
    def _paraphrases(self) -> Paraphrases | None:
        return paraphrases(self.dirt_file) if self.dirt else None

    @cached_property
    def _first_names(self) -> FirstNames | None:
        return first_names(self.first_names_file) if self.first_names else None

    @cached_property
    def _rules(self) -> dict[str, list[Rule]]:
        """The rules for each kind of node, surest first."""
        names: list[Rule] = [exact]
        if self.acronyms:
            names += [name_rules.acronym]
        if self.background:
            names += name_rules.BACKGROUND
        words = [*names, same_stem]
        if self.wordnet:
            words += wordnet_rules.relation_rules(
                _ROUTES, self.senses, self.wordnet_fitness, _LISTS["ignored"]
            )
        if rules := self._paraphrases:
            words += [word_rules.paraphrase_rule(rules, self.paraphrase_fitness, self._verbs, self.wordnet)]
        loose = []
        if self.wordnet:
            loose += [wordnet_rules.gloss_rule(self.gloss_fitness)]
            loose += [wordnet_rules.sister_rule(self.gloss_fitness, _LISTS["ignored"] | _LISTS["too_wide"])]
        if self.preprocessing:
            names += [name_rules.misspelt]
        by_words = name_rules.word_by_word(names, self._first_names or (), self.partial_name_fitness)
        return {
            "word": words + loose,
            "phrase": [*words, phrase_head, *loose],
            "name": [*names, by_words],
            "quantity": [name_rules.quantity],
        }


def _may_go_unsaid(node: Node) -> bool:
    return node.term.pos == "ADV" or node.term.lemma in _LISTS["implicit"]
