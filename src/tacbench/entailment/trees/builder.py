"""From pairs to trees. Variants that read a text alike share its tree, and what is found in it."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from cachetools import FIFOCache, LRUCache, cached

from tacbench.entailment.trees import loans
from tacbench.entailment.trees.analysis import Analysis, Merging
from tacbench.entailment.trees.tree import Node, Tree
from tacbench.model import Pair, PairId
from tacbench.text.annotation import MAX_CHARACTERS, annotate, too_long
from tacbench.text.coreference import Reference, resolve

CACHED_CHARACTERS = 3_000_000
CACHED_REFERENCES = 30_000
CACHED_NODES = 250_000

_analyses: FIFOCache[str, Analysis] = FIFOCache(
    CACHED_CHARACTERS, lambda found: len(found.annotation.text) + 1
)


class Context(NamedTuple):
    """What a passage takes over from its document."""

    coreference: Literal["", "between passages", "all"] = ""
    lead_names: bool = False
    short_mentions: bool = False  # of the lead's names
    document_date: bool = False
    lead_dates: bool = False


class TreeBuilder(NamedTuple):
    clean: Callable[[str], str]
    merging: Merging
    context: Context

    def pairs(self, pairs: Sequence[Pair]) -> list[tuple[Tree, Tree]]:
        """The hypothesis and the text of each pair. Pairs that share either share its tree."""
        _check_lengths(pairs)
        hypotheses = self._alone(pair.hypothesis.text for pair in pairs)
        if not any(self.context):
            texts = self._alone(pair.text for pair in pairs)
            return [(hypotheses[pair.hypothesis.text], texts[pair.text]) for pair in pairs]
        documents = {id(pair.document): pair.document for pair in pairs}
        analysed = self._analysed(text for d in documents.values() for text in (d.headline, *d.passages))
        passages = {
            key: _in_context(
                self.merging, self.context, d.date, *map(analysed.get, (d.headline, *d.passages))
            )
            for key, d in documents.items()
        }
        return [(hypotheses[pair.hypothesis.text], passages[id(pair.document)][pair.index]) for pair in pairs]

    def _alone(self, texts: Iterable[str]) -> dict[str, Tree]:
        return {text: found.tree(self.merging) for text, found in self._analysed(texts).items()}

    def _analysed(self, texts: Iterable[str]) -> dict[str, Analysis]:
        cleaned = {text: _cleaned(text, self.clean) for text in dict.fromkeys(texts)}
        found = {text: _analyses.get(text) for text in cleaned.values()}
        new = [text for text, analysis in found.items() if analysis is None]
        fresh = dict(zip(new, map(Analysis, annotate(new)), strict=True))
        _analyses.update(fresh)
        return {text: found[clean] or fresh[clean] for text, clean in cleaned.items()}


def _size(trees: Sequence[Tree]) -> int:
    return sum(len(tree.nodes) + 1 for tree in trees)


@cached(LRUCache(CACHED_NODES, _size))
def _in_context(
    merging: Merging, context: Context, date: datetime.date | None, headline: Analysis, *passages: Analysis
) -> list[Tree]:
    own = [passage.tree(merging) for passage in passages]
    nodes = [tree.nodes for tree in own]
    lead = partial(loans.from_lead, headline.tree(merging).nodes, nodes)
    known = list(lead(loans.is_name))
    grown: dict[int, list[Node]] = {}
    for passage, term, parent in (
        *loans.antecedents(_followed(context.coreference, passages), nodes),
        *(loans.full_names(known, nodes) if context.short_mentions else ()),
        *(known if context.lead_names else ()),
        *(lead(loans.is_date) if context.lead_dates else ()),
        *(loans.dates(date, nodes) if date and context.document_date else ()),
    ):
        if passage not in grown:
            grown[passage] = list(nodes[passage])
        grown[passage].append(Node(term, len(grown[passage]), parent, "same", -1))
    return [Tree(tuple(grown[number])) if number in grown else tree for number, tree in enumerate(own)]


def _followed(coreference: str, passages: tuple[Analysis, ...]) -> list[Reference]:
    if coreference == "all":
        return _references(passages)
    references = _references(passages) if coreference and len(passages) > 1 else []
    return [each for each in references if each.mention.passage != each.antecedent.passage]


def _check_lengths(pairs: Iterable[Pair]) -> None:
    for pair in pairs:
        if len(pair.hypothesis.text) > MAX_CHARACTERS:
            raise too_long(pair.hypothesis.text, f"hypothesis {pair.hypothesis.id}", "shorten it")
        if len(pair.text) > MAX_CHARACTERS:
            id = pair.id
            alone = id == PairId.of_pair(id.topic)
            name = f"the text of pair {id.topic}" if alone else f"sentence {id.passage} of {id.document}"
            remedy = "shorten it, or use a system that needs no parse, such as overlap"
            raise too_long(pair.text, name, remedy)


@lru_cache(maxsize=100_000)
def _cleaned(text: str, clean: Callable[[str], str]) -> str:
    return clean(text)


@cached(
    LRUCache(CACHED_REFERENCES, lambda found: len(found) + 1),
    key=lambda passages: tuple(passage.annotation.text for passage in passages),
)
def _references(passages: tuple[Analysis, ...]) -> list[Reference]:
    return resolve([passage.annotation for passage in passages], [passage.entities for passage in passages])
