"""What a passage takes over from the rest of its document."""

import datetime
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from tacbench.entailment.rules.names import is_head_of
from tacbench.entailment.trees.terms import Term, borrowed, quantity_term
from tacbench.entailment.trees.tree import ROOT, Node
from tacbench.text.coreference import Reference
from tacbench.text.entities import Name, same_name, title_of
from tacbench.text.quantities.dates import anchored, calendar_day

LEAD_PASSAGES = 2

Nodes: TypeAlias = Sequence[Node]


class Loan(NamedTuple):
    passage: int
    term: Term
    parent: int  # the node that stands for it


def antecedents(references: Iterable[Reference], passages: Sequence[Nodes]) -> Iterator[Loan]:
    for mention, antecedent in references:
        for host in _within(passages[mention.passage], mention.head, mention.head + 1):
            for node in _within(passages[antecedent.passage], antecedent.start, antecedent.end):
                yield Loan(mention.passage, borrowed(node.term, "coreference"), host.number)


def is_name(term: Term) -> bool:
    return bool(term.name or term.proper)


def is_date(term: Term) -> bool:
    return bool(term.quantity and term.quantity.kind == "date")


def from_lead(headline: Nodes, passages: Sequence[Nodes], chosen: Callable[[Term], bool]) -> Iterator[Loan]:
    """What the headline or the first passages mention is known from there on."""
    known: dict[Term, None] = {}
    for passage, before in enumerate([headline, *passages][:-1]):
        if passage <= LEAD_PASSAGES:
            known |= {borrowed(node.term, "lead"): None for node in before if chosen(node.term)}
        yield from (Loan(passage, term, ROOT) for term in known)


def full_names(known: Iterable[Loan], passages: Sequence[Nodes]) -> Iterator[Loan]:
    """The known names that a passage mentions in short: "the foundation", "the senator", "Specter"."""
    terms = {node.term for nodes in passages for node in nodes}
    shorts = cache(lambda name: {term for term in terms if _is_short_for(term, name)})
    for passage, term, _ in known:
        for node in passages[passage] if term.name and (own := shorts(term.name)) else ():
            if node.term in own:
                yield Loan(passage, borrowed(term, "short mention"), node.number)
                break


def dates(today: datetime.date, passages: Sequence[Nodes]) -> Iterator[Loan]:
    written = borrowed(quantity_term(today.isoformat(), calendar_day(today), ()), "document date")
    for passage, nodes in enumerate(passages):
        for node in nodes:
            if (said := node.term.quantity) and (meant := anchored(said, today)):
                term = quantity_term(node.term.text, meant._replace(side=said.side), ())
                yield Loan(passage, borrowed(term, "document date"), node.number)
        yield Loan(passage, written, ROOT)


@lru_cache(maxsize=200_000)
def _is_short_for(mention: Term, name: Name) -> bool:
    if mention.name:
        is_shorter = len(mention.name.words) < len(name.words)
        is_its_head = mention.name.words == (name.head,) and is_head_of(mention, name)
        return is_shorter and (same_name(mention.name, name) or is_its_head)
    return mention.pos == "NOUN" and (title_of(mention.text) or mention.text.lower()) in (
        name.head,
        name.title,
    )


def _within(nodes: Nodes, start: int, end: int) -> Nodes:
    first, last = (bisect_left(nodes, token, key=lambda node: node.token) for token in (start, end))
    return nodes[first:last]
