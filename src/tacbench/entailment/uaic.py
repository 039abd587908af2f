"""UAIC at RTE-5 (Iftene and Moruz, TAC 2009): how well the hypothesis's tree maps onto the text's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tacbench.entailment import name_rules, word_rules
from tacbench.entailment.alignment import Aligner, Alignment, Match
from tacbench.entailment.fitness import Fitness
from tacbench.entailment.matching import Reason, Rule, exact, first_matches, link, phrase_head
from tacbench.entailment.nodes import Merging, Node
from tacbench.entailment.objections import Mapped, with_synonyms
from tacbench.entailment.reading import Reader, Tree
from tacbench.knowledge import wordnet
from tacbench.knowledge.background import is_job, is_language, is_nationality
from tacbench.knowledge.names import FirstNames, first_names
from tacbench.knowledge.paraphrases import Paraphrases, paraphrases
from tacbench.knowledge.verbs import VerbRelations, verb_relations
from tacbench.model import Judgement, Label, Link, Pair
from tacbench.text.lists import table, word_lists
from tacbench.text.normalising import clean_web_text, one_line

_FILE = Path(__file__).with_suffix(".toml")
_LISTS = word_lists(_FILE)
_ROUTES = word_rules.routes(table(_FILE)["wordnet"])

ENTITY_RULE = "entity rule: unmatched"
MOST_OPTIONS = 30  # places in the text that are tried for one node

Share = Annotated[float, Meta(ge=0, le=1)]


@dataclass(frozen=True)
class Uaic(Aligner):
    """conf/system/uaic.yaml explains the settings."""

    preprocessing: bool
    dirt: bool
    wordnet: bool
    acronyms: bool
    background: bool
    entity_rule: bool
    negation: bool
    contradiction: bool
    coref: bool
    first_names: bool
    senses: Annotated[int, Meta(ge=1)] | None
    wordnet_fitness: Share
    paraphrase_fitness: Share
    first_name_fitness: Share
    structure_weight: Share
    edge_decay: Share
    unmapped_penalty: Share
    uncertainty_penalty: Share
    negation_penalty: Share
    certain_before_to: list[str]
    contrary_before_to: list[str]
    dirt_file: str | None
    verbocean_file: str | None
    first_names_file: str | None

    def resources(self) -> dict[str, Path | str]:
        files = {"verbocean": self._verbs, "paraphrases": self._paraphrases, "first names": self._first_names}
        return {"wordnet": wordnet.VERSION} | {name: file.path for name, file in files.items() if file}

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        clean = clean_web_text if self.preprocessing else one_line
        reader = Reader(clean, Merging(missed_verbs=self.preprocessing), self.coref)
        for hypothesis, text in reader.pairs(pairs):
            yield self._align(hypothesis, text)

    def _align(self, hypothesis: Tree, text: Tree) -> Alignment:
        options = {node.number: found for node in hypothesis.content if (found := self._options(node, text))}
        best = Fitness(hypothesis, text, self.structure_weight, self.edge_decay).best(options)
        scored = [best.get(node.number) or self._unmapped(node, hypothesis) for node in hypothesis.content]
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
        return Alignment(hypothesis, text, matches, Judgement(levels["global fitness"], label, evidence), levels)

    def _options(self, wanted: Node, text: Tree) -> list[Match]:
        """The places in the text that the surest rule maps a node to."""
        found = first_matches(self._rules[wanted.term.kind], wanted.term, text.vocabulary)
        return [
            Match(wanted, node, link(wanted.term, term, reason))
            for term, reason in found.items()
            for node in text.places[term]
        ][:MOST_OPTIONS]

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
            return bool(term.quantity)
        if term.name or (term.text.istitle() and (is_nationality(term.lemma) or is_language(term.lemma))):
            return True
        held = any(other.term.name and other.role == "same" and other.parent == node.number for other in hypothesis.nodes)
        return held and is_job(term.lemma)

    def _objections(self, mapped: Mapped) -> tuple[list[Link], list[Link]]:
        """The contradictions, and the penalties: each kind counts once."""
        certain, contrary = map(with_synonyms, (tuple(self.certain_before_to), tuple(self.contrary_before_to)))
        negations = list(mapped.negations(contrary)) if self.negation else []
        doubts = [*mapped.hedges(), *mapped.uncertain_infinitives(certain)] if self.negation else []
        penalties = [
            found[0]._replace(value=-penalty)
            for found, penalty in ((negations, self.negation_penalty), (doubts, self.uncertainty_penalty))
            if found
        ]
        if not self.contradiction:
            return [], penalties
        antonyms = mapped.antonyms(word_rules.antonym_rule(self._verbs, self.wordnet, True, _LISTS["ignored"] | _LISTS["converses"]))
        found = [*negations, *mapped.contrary_infinitives(contrary), *antonyms, *mapped.other_numbers()]
        return [objection._replace(rule=f"contradiction: {objection.rule}") for objection in found], penalties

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
        words = names.copy()
        if self.wordnet:
            words += word_rules.wordnet_rules(_ROUTES, self.senses, self.wordnet_fitness, _LISTS["ignored"])
        if self._paraphrases:
            words += [word_rules.paraphrase_rule(self._paraphrases, self.paraphrase_fitness, self._verbs, self.wordnet)]
        if self.preprocessing:
            names += [name_rules.misspelt]
        by_words = name_rules.word_by_word(names, self._first_names or (), self.first_name_fitness)
        return {"word": words, "phrase": [*words, phrase_head], "name": [*names, by_words], "quantity": [name_rules.quantity]}
