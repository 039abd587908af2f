"""UAIC at RTE-5 (Iftene and Moruz, TAC 2009): how well the hypothesis's tree maps onto the text's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Annotated

from msgspec import Meta

from tacbench.entailment import name_rules, word_rules
from tacbench.entailment.alignment import Aligner, Alignment, Match
from tacbench.entailment.fitness import Fitness
from tacbench.entailment.matching import Matches, Reason, Rule, Vocabulary, exact, link, phrase_head
from tacbench.entailment.nodes import Node
from tacbench.entailment.reading import Reader, Tree
from tacbench.entailment.terms import Term, word_term
from tacbench.knowledge import wordnet
from tacbench.knowledge.background import is_job, is_language, is_nationality
from tacbench.knowledge.names import first_names
from tacbench.knowledge.paraphrases import paraphrases
from tacbench.knowledge.verbs import VerbRelations, verb_relations
from tacbench.model import Judgement, Label, Link, Pair
from tacbench.text.lists import table, word_lists
from tacbench.text.normalising import clean_web_text, one_line

_FILE = Path(__file__).with_suffix(".toml")
_IGNORED = word_lists(_FILE)["ignored"]
_ROUTES = word_rules.routes(table(_FILE)["wordnet"])

MOST_OPTIONS = 30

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

    def align(self, pairs: Sequence[Pair]) -> Iterator[Alignment]:
        reader = Reader(clean_web_text if self.preprocessing else one_line, coreference=self.coref)
        for hypothesis, text in reader.pairs(pairs):
            yield self._align(hypothesis, text)

    def _align(self, hypothesis, text):
        options = {node.number: self._options(node, text) for node in hypothesis.content}
        best = Fitness(self.structure_weight, self.edge_decay).best(hypothesis, text, options)
        matches = [m for m, _ in best]
        score = fmean([e for _, e in best] or [0])
        veto = any(m.found is None and (m.wanted.term.name or m.wanted.term.quantity) for m in matches)
        return Alignment(hypothesis, text, matches, Judgement(score, Label.UNKNOWN if veto else None, tuple(m.link for m in matches)))

    def _options(self, wanted: Node, text: Tree) -> list[Match]:
        """The nodes that the surest rule to find any maps a node to."""
        for rule in self._rules[wanted.term.kind]:
            if found := dict(rule(wanted.term, text.vocabulary)):
                return [
                    Match(wanted, node, link(wanted.term, term, reason))
                    for term, reason in found.items()
                    for node in text.places[term]
                ][:MOST_OPTIONS]
        return [Match(wanted, None, link(wanted.term, None, Reason("unmatched", value=-self.unmapped_penalty)))]

    @cached_property
    def _verbs(self) -> VerbRelations | None:
        return verb_relations(self.verbocean_file) if self.dirt or self.contradiction else None

    @cached_property
    def _rules(self) -> dict[str, list[Rule]]:
        words, names = [exact], [exact]
        if self.acronyms:
            words += [name_rules.acronym]
            names += [name_rules.acronym]
        if self.background:
            words += [name_rules.background_rule()]
            names += [name_rules.background_rule()]
        if self.wordnet:
            words += word_rules.wordnet_rules(_ROUTES, self.senses, self.wordnet_fitness, _IGNORED)[:1]
        if self.dirt:
            words += [word_rules.paraphrase_rule(paraphrases(self.dirt_file), self.paraphrase_fitness, self._verbs, self.wordnet)]
        return {"word": words, "phrase": [*words, phrase_head], "name": [*names, self._name_by_words], "quantity": [name_rules.quantity]}

    def _name_by_words(self, wanted: Term, text: Vocabulary) -> Matches:
        name = wanted.name
        found = {word: self._name_word(word, text) for word in name.words}
        missing = [word for word in found if not found[word]]
        given = name.words[:-1] if name.kind == "person" else ()
        if len(missing) < len(found) and all(word in given or word in first_names(self.first_names_file) for word in missing):
            reason = Reason("first name missing", value=self.first_name_fitness) if missing else Reason("words of a name")
            for term in found[name.head] or next(filter(None, found.values())):
                yield term, reason

    def _name_word(self, word, text):
        for rule in self._rules["name"][:-1]:
            if found := [t for t, _ in rule(word_term(word, word, "NOUN"), text)]:
                return found
        return [t for t, _ in name_rules.misspelt(word, text)] if self.preprocessing else []
