"""A summarizer's choice, made from the running text alone and put together so that it can be followed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from tacbench.model import Document, Extract, Limit, Summarizer, Summary, Topic
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.selection import capacity, cost, cut
from tacbench.summarization.common.sentences import Sentence, sentences_of, split, summary
from tacbench.summarization.kms.headline import headline as telegraphic
from tacbench.summarization.readable.context import contexts, leans_back, repeats
from tacbench.summarization.readable.headline import headline
from tacbench.summarization.readable.prose import prose

SHORTLIST = 2  # times the limit
MOST_CONTEXT = 2  # sentences that one sentence may bring with it
HEADLINE_SHORTLIST = Limit(8, "sentences")
HEADLINE_OPENING = 3  # sentences, since the first may have no clause that fits


@dataclass(frozen=True)
class Readable:
    """`system` shortlists sentences. Each is taken, best first, with its context, unless it is a repeat.

    With `as_headline`, the best that can be is pruned to the limit instead.
    """

    system: Summarizer
    as_headline: bool = False

    def summarize(self, topic: Topic) -> Summary:
        limit = topic.limit
        wider = HEADLINE_SHORTLIST if self.as_headline else limit._replace(size=SHORTLIST * limit.size)
        sentences, ranking = self._ranked(replace(topic, limit=wider))
        if not ranking:
            return Summary(())
        if self.as_headline:
            return summary([_headline([sentences[at] for at in ranking], limit)])
        if chosen := _fill(sentences, ranking, limit):
            return summary(by_date(chosen))
        best = sentences[ranking[0]]
        return summary([replace(best, text=cut(best.text, capacity(limit), limit))])

    def _ranked(self, topic: Topic) -> tuple[list[Sentence], list[int]]:
        """The prose as the system words and scores it, and the places of its shortlist, best first."""
        cleaned, numbers = _cleaned(topic)
        sentences = list(split(cleaned, topic.language))
        places = {(sentence.document.id, sentence.number): at for at, sentence in enumerate(sentences)}
        chosen: dict[int, Extract] = {
            places[extract.document, extract.number]: extract
            for extract in self.system.summarize(replace(topic, documents=cleaned)).sentences
            if (extract.document, extract.number) in places  # and not in the history
        }
        ranking = sorted(chosen, key=lambda at: -chosen[at].score)
        if sentences and len(cleaned) == 1 and not (topic.query or topic.previous):
            opening = range(len(sentences))[: HEADLINE_OPENING if self.as_headline else 1]
            ranking = [*opening, *ranking]  # it says what all the rest is about
        for at, sentence in enumerate(sentences):
            extract = chosen.get(at, Extract(sentence.text))
            sentences[at] = replace(
                sentence,
                text=extract.text,
                score=extract.score,
                document=topic.documents[sentence.source],
                number=numbers[sentence.source][sentence.passage],
            )
        return sentences, ranking


def _cleaned(topic: Topic) -> tuple[tuple[Document, ...], list[list[int]]]:
    """The documents with a passage for each sentence of prose, and the numbers that those had."""
    own = {source: list(found) for source, found in groupby(sentences_of(topic), attrgetter("source"))}
    kept = [prose(own.get(source, []), for_query=bool(topic.query)) for source in range(len(topic.documents))]
    documents = tuple(
        replace(document, id=str(source), passages=tuple(s.text for s in kept[source]), passage_ids=())
        for source, document in enumerate(topic.documents)
    )
    return documents, [[sentence.number for sentence in sentences] for sentences in kept]


def _fill(sentences: Sequence[Sentence], ranking: Sequence[int], limit: Limit) -> list[Sentence]:
    needs = contexts(sentences)
    chosen: set[int] = set()

    def with_context(at: int, depth: int = MOST_CONTEXT + 1) -> set[int]:
        """Less what has been said. A chain that is too long is followed only far enough to show that."""
        if any(repeats(sentences[at], sentences[old]) for old in chosen):
            return set()
        return {at}.union(*(with_context(other, depth - 1) for other in needs[at] if depth))

    def fits(group: set[int]) -> bool:
        price = sum(cost(sentences[at].text, limit) for at in group | chosen)
        return len(group) <= MOST_CONTEXT + 1 and price <= capacity(limit)

    for best in ranking:
        if fits(group := with_context(best)):
            chosen |= group
        elif not chosen and fits({best}):  # the best is worth more than its context
            chosen = {best}
    return [sentences[at] for at in sorted(chosen)]


def _headline(ranked: Sequence[Sentence], limit: Limit) -> Sentence:
    for sentence in sorted(ranked, key=leans_back):
        if text := headline(sentence, limit):
            return replace(sentence, text=text)
    return telegraphic(ranked[0], {}, limit)
