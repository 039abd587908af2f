"""Rule-based coreference within a document: pronouns, short names and definite phrases."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tacbench.text.entities import Entity, Name, head_of, same_name, title_of
from tacbench.text.lists import word_lists
from tacbench.text.tokens import Annotation

_LISTS = word_lists(Path(__file__).with_suffix(".toml"))
_PRONOUNS = {word: kind for kind in ("male", "female", "thing", "plural") for word in _LISTS[kind]}
_KIND_NOUNS = {word: kind for kind in ("person", "organisation", "location") for word in _LISTS[kind]}
_DEFINITE = frozenset({"the", "this", "that", "these", "those"})
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_OBJECTS = frozenset({"dobj", "dative"})

# A candidate's salience is that of its role, less 1 for each sentence since, plus the log of its mentions.
_SALIENCE = {"nsubj": 2.5, "nsubjpass": 2.5, "dobj": 1.2, "attr": 0.6, "poss": 0.6, "appos": 0.6}
REACH_IN_SENTENCES = 3
REACH_IN_MENTIONS = 40
CLAUSE_TOKENS = 40  # how far after its verb the clause that an empty "it" stands for is sought


class Mention(NamedTuple):
    passage: int
    start: int
    end: int
    head: int
    text: str
    name: Name | None = None


class Reference(NamedTuple):
    mention: Mention
    antecedent: Mention  # the fullest earlier form, never a pronoun


class _Candidate(NamedTuple):
    mention: Mention
    referent: Mention
    sentence: int
    role: str
    governor: int
    plural: bool
    proper: bool


def resolve(passages: Sequence[Annotation], entities: Sequence[Sequence[Entity]]) -> list[Reference]:
    """The referring expressions of one document, given each passage's entities."""
    discourse = _Discourse()
    references = []
    sentences_before = 0
    for number, passage in enumerate(passages):
        starts = [sentence.start for sentence in passage.sentences]
        for mention in _mentions(number, passage, entities[number]):
            sentence = sentences_before + bisect_right(starts, mention.head)
            if reference := discourse.hear(mention, passage, sentence):
                references.append(reference)
        sentences_before += len(starts)
    return references


def _mentions(number: int, passage: Annotation, entities: Sequence[Entity]) -> list[Mention]:
    def mention(start: int, end: int, name: Name | None = None) -> Mention:
        return Mention(number, start, end, head_of(passage, start, end), passage.quote(start, end), name)

    named = {index for entity in entities for index in range(entity.start, entity.end)}
    found = [mention(*entity) for entity in entities if entity.name.kind not in ("nationality", "language")]
    found += [
        mention(phrase.start, phrase.end)
        for phrase in passage.noun_phrases
        if phrase.end - 1 not in named and passage.tokens[phrase.end - 1].pos in ("NOUN", "PROPN")
    ]
    found += [
        mention(index, index + 1)
        for index, token in enumerate(passage.tokens)
        if token.pos == "PRON" and token.text.lower() in _PRONOUNS and not _is_empty_it(passage, index)
    ]
    return sorted(found, key=lambda mention: mention.head)


def _is_empty_it(passage: Annotation, index: int) -> bool:
    """As in "it is likely that" and "it is hard to"."""
    pronoun = passage.tokens[index]
    under_be_or_passive = passage.tokens[pronoun.head].lemma == "be" or pronoun.dep == "nsubjpass"
    if pronoun.text.lower() != "it" or not under_be_or_passive:
        return False
    following = passage.tokens[pronoun.head + 1 : pronoun.head + CLAUSE_TOKENS]
    return any(token.head == pronoun.head and token.dep in ("ccomp", "xcomp") for token in following)


class _Discourse:
    """What has been mentioned so far."""

    def __init__(self) -> None:
        self.candidates: list[_Candidate] = []
        self.names: dict[str, list[Mention]] = {}  # under each word that can call them back
        self.phrases: dict[tuple[str, bool], Mention] = {}  # under their head noun and its number
        self.descriptions: dict[str, Mention] = {}  # names, under a noun that says what they are
        self.called: dict[tuple[str, ...], Mention] = {}  # things, under their own words
        self.genders: dict[Mention, str] = {}
        self.times: Counter[Mention] = Counter()  # that each referent was mentioned

    def hear(self, mention: Mention, passage: Annotation, sentence: int) -> Reference | None:
        head = passage.tokens[mention.head]
        heard = _Candidate(
            mention, mention, sentence, head.dep, head.head, head.tag in ("NNS", "NNPS"), head.pos == "PROPN"
        )
        if mention.name:
            antecedent = self._by_name(mention, mention.name)
        elif head.pos == "PRON":
            antecedent = self._by_pronoun(heard)
            heard = heard._replace(plural=_PRONOUNS[mention.text.lower()] == "plural")
        else:
            if described := self._described(heard, passage):
                self.descriptions[head.lemma.lower()] = described
                return None
            antecedent = self._by_phrase(heard, head.lemma.lower())
        if antecedent or mention.name or head.pos != "PRON":  # an unresolved pronoun stands for nothing
            self.candidates.append(heard._replace(referent=antecedent or mention))
            self.times[antecedent or mention] += 1
        if antecedent is None or antecedent.text.lower() == mention.text.lower():
            return None
        return Reference(mention, antecedent)

    def _by_name(self, mention: Mention, name: Name) -> Mention | None:
        if name.words in self.called:  # "Acme" stays what it was after "the Acme Trust"
            return self.called[name.words]
        for earlier in self._named(name.last):
            if earlier.name and same_name(earlier.name, name) and len(earlier.name.words) >= len(name.words):
                return earlier
        if name.kind != "person":
            self.called[name.words] = mention
        initials = "".join(word[0] for word in name.words)
        for key in {*name.words, *name.title.split()[-1:], name.alias.lower(), initials}:
            self.names.setdefault(key, []).append(mention)
        return None

    def _described(self, heard: _Candidate, passage: Annotation) -> Mention | None:
        """The name that a phrase describes, as in "Acme is a bank" and "Acme, a bank"."""
        for candidate in self._recent(heard) if heard.role in ("attr", "appos") else ():
            is_subject = candidate.governor == heard.governor and candidate.role == "nsubj"
            is_about = is_subject if heard.role == "attr" else candidate.mention.head == heard.governor
            is_named = candidate.referent.name or candidate.proper
            if is_about and candidate.sentence == heard.sentence and is_named:
                return candidate.referent
        return None

    def _by_phrase(self, heard: _Candidate, noun: str) -> Mention | None:
        determiner, *words = heard.mention.text.lower().split()
        if determiner not in _DEFINITE or len(words) != 1:
            self.phrases[noun, heard.plural] = heard.mention
            return None
        if heard.plural:  # "the banks" are not the World Bank
            return self.phrases.get((noun, True))
        if noun in self.descriptions:
            return self.descriptions[noun]
        title = title_of(noun)
        for earlier in self._named(title or noun):
            if earlier.name and (earlier.name.head == noun or (title and earlier.name.title.endswith(title))):
                return earlier
        if noun in _KIND_NOUNS:
            kind = _KIND_NOUNS[noun]
            of_kind = [c for c in self._recent(heard) if c.referent.name and c.referent.name.kind == kind]
            if of_kind:
                return self._most_salient(of_kind)
        return self.phrases.get((noun, False))

    def _by_pronoun(self, heard: _Candidate) -> Mention | None:
        kind = _PRONOUNS[heard.mention.text.lower()]
        agreeing = [candidate for candidate in self._recent(heard) if self._agrees(candidate, kind)]
        if not agreeing:
            return None
        antecedent = self._most_salient(agreeing)
        self.genders[antecedent] = kind
        return antecedent

    def _agrees(self, candidate: _Candidate, kind: str) -> bool:
        referent, name = candidate.referent, candidate.referent.name
        noun = referent.text.rpartition(" ")[2].lower()
        human = name.kind == "person" if name else bool(title_of(noun)) or noun in _LISTS["person"]
        if kind in ("male", "female"):
            return human and (self.genders.get(referent) or (name and name.gender) or kind) == kind
        return not human and candidate.plural == (kind == "plural")

    def _named(self, key: str) -> list[Mention]:
        return self.names.get(key, [])[: -REACH_IN_MENTIONS - 1 : -1]

    def _recent(self, heard: _Candidate) -> Iterator[_Candidate]:
        """The candidates within reach, latest first. In "Smith met him", he is not Smith."""
        bound = heard.role in _OBJECTS and not heard.mention.text.endswith(("self", "selves"))
        for candidate in self.candidates[: -REACH_IN_MENTIONS - 1 : -1]:
            if heard.sentence - candidate.sentence > REACH_IN_SENTENCES:
                return
            same_clause = (candidate.sentence, candidate.governor) == (heard.sentence, heard.governor)
            if not (bound and same_clause and candidate.role in _SUBJECTS):
                yield candidate

    def _most_salient(self, candidates: Sequence[_Candidate]) -> Mention:
        def salience(candidate: _Candidate) -> float:
            return (
                candidate.sentence
                + _SALIENCE.get(candidate.role, 0)
                + math.log(self.times[candidate.referent])
            )

        return max(candidates, key=salience).referent
