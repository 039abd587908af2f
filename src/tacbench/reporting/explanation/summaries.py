"""Summarization: where each sentence came from and what it earned, and where two runs' summaries part."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.results import Result
from tacbench.evaluation.scorer_set import cleaned_summaries
from tacbench.model import Answers, Summary, Topic
from tacbench.reporting.explanation.request import Request
from tacbench.reporting.explanation.support import support_tables
from tacbench.reporting.explanation.topics import TOPIC, heading, score_column, topic_scores, worst_topics
from tacbench.reporting.render.cells import number
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.scoring.rouge.ngrams import Ngram, ngram_counts
from tacbench.scoring.rouge.scorer import RougeScorer
from tacbench.summary_scorers.faithfulness import Faithfulness

MOST_MISSED = 12
EMPTY = Summary(())


def explain(evaluation: Evaluation, result: Result, request: Request) -> Iterator[Table]:
    scores, summaries = topic_scores(evaluation, result), _summaries(evaluation, result)
    if scores and not request.ids:
        yield worst_topics(evaluation, result, scores, request.top)
    for topic in _chosen(evaluation, result, list(scores), request):
        summary = summaries.get(topic.id, EMPTY)
        yield from support_tables(evaluation, result, topic, summary)
        if not isinstance(evaluation.scorer.owner(evaluation.measure), Faithfulness):
            yield _sentences(evaluation, result, topic, summary, request.ngram)


def contrast(evaluation: Evaluation, first: Result, second: Result, request: Request) -> Iterator[Table]:
    """The topics whose summaries differ, the largest change first, and both summaries of each."""
    runs = [(result, _summaries(evaluation, result)) for result in (first, second)]
    before, after = topic_scores(evaluation, first), topic_scores(evaluation, second)
    ids = [topic.id for topic in evaluation.corpus.splits[first.split].topics]
    texts = {id: [own.get(id, EMPTY).text.split("\n") for _, own in runs] for id in ids}
    gaps = {id: after[id] - before[id] for id in before}
    changed = sorted((id for id in ids if texts[id][0] != texts[id][1]), key=lambda id: -abs(gaps.get(id, 0)))
    if not request.ids:
        columns = [
            TOPIC,
            score_column(evaluation, first, "first", first.variant.name),
            score_column(evaluation, second, "second", second.variant.name),
            Column(
                "gap", "Change", "points" if score_column(evaluation, first).style == "percent" else "decimal"
            ),
        ]
        rows = [
            {"topic": id, "first": before.get(id), "second": after.get(id), "gap": gaps.get(id)}
            for id in changed[: request.top]
        ]
        title = f"{heading(evaluation, first, second)}: {len(changed):,} of {len(ids):,} summaries differ"
        yield Table(
            "flips",
            title,
            columns if rows else [],
            rows,
            [f"Scores are {score_column(evaluation, first).title}."],
        )
    for topic in _chosen(evaluation, first, changed, request) if changed or request.ids else ():
        for (result, own), other in zip(runs, reversed(texts[topic.id]), strict=True):
            yield _sentences(evaluation, result, topic, own.get(topic.id, EMPTY), request.ngram, other)
            yield from support_tables(evaluation, result, topic, own.get(topic.id, EMPTY))


def _summaries(evaluation: Evaluation, result: Result) -> Mapping[str, Summary]:
    """As the main scorer is given them."""
    summaries = result.outcomes[0].predictions()
    if not getattr(evaluation.scorer.owner(evaluation.measure), "keeps_everything", False):
        summaries, _ = cleaned_summaries(summaries)
    assert not isinstance(summaries, Answers)
    return summaries


def _chosen(evaluation: Evaluation, result: Result, ranked: Sequence[str], request: Request) -> list[Topic]:
    topics = {topic.id: topic for topic in evaluation.corpus.splits[result.split].topics}
    groups = request.named(topics, result.split) or [list(ranked or topics)]
    return [topics[id] for group in groups for id in group[: request.details]]


def _sentences(
    evaluation: Evaluation,
    result: Result,
    topic: Topic,
    summary: Summary,
    n: int,
    other: Sequence[str] | None = None,
) -> Table:
    rows: list[dict[str, Cell]] = [
        {
            "source": f"{sentence.document}:{sentence.number}" if sentence.document else None,
            "score": sentence.score if sentence.document else None,
            "shared": None if other is None else "both" if sentence.text in other else "only",
            "text": sentence.text,
        }
        for sentence in summary.sentences
    ]
    notes = [f"Query: {topic.query}"] if topic.query else []
    gold = evaluation.corpus.splits[result.split].gold
    scorer = next((own for own in evaluation.scorer.scorers if isinstance(own, RougeScorer)), None)
    if scorer and gold and topic.id in gold.references:
        references = [
            ngram_counts(scorer.tokens(text, topic.language), n)
            for text in gold.references[topic.id].values()
        ]
        tokens = _scored_tokens(scorer, summary, topic)
        for row, hits in zip(rows, sentence_hits(tokens, references, n), strict=True):
            row["hits"] = "; ".join(hits)
        notes += [
            "Hits are in the scorer's tokens, with overlapping ones joined.",
            *_missed(tokens, references, n),
        ]
    columns = [
        Column("source", "Source"),
        Column("score", "Score", "decimal"),
        Column("shared", "Run"),
        Column("text", "Sentence"),
        Column("hits", f"{n}-grams that hit"),
    ]
    title = f"{topic.id}, {result.variant.name}"
    if scores := topic_scores(evaluation, result):
        column = score_column(evaluation, result)
        title += f": {column.title} {number(scores[topic.id], column.style)}"
    filled = [column for column in columns if any(row.get(column.key) is not None for row in rows)]
    return Table("summary", title, filled, rows, notes if rows else ["The summary is empty.", *notes])


def sentence_hits(
    sentences: Sequence[Sequence[str]], references: Sequence[Counter[Ngram]], n: int
) -> list[list[str]]:
    """Each sentence's runs of n-grams that earn credit. A repeat needs a reference that repeats it."""
    tokens = list(chain(*sentences))
    seen: Counter[Ngram] = Counter()
    hit_ends = set()
    for end in range(n, len(tokens) + 1):
        seen[ngram := tuple(tokens[end - n : end])] += 1
        if any(reference[ngram] >= seen[ngram] for reference in references):
            hit_ends.add(end)
    found = []
    for start, stop in pairwise(accumulate(map(len, sentences), initial=0)):
        ends = [end for end in range(start + 1, stop + 1) if end in hit_ends]
        firsts, lasts = ([end for end in ends if end + step not in ends] for step in (-1, 1))
        found.append([" ".join(tokens[first - n : last]) for first, last in zip(firsts, lasts, strict=True)])
    return found


def _scored_tokens(scorer: RougeScorer, summary: Summary, topic: Topic) -> list[list[str]]:
    """By sentence. What lies past the length limit earns nothing."""
    kept = len(scorer.tokens(scorer.scored_text(summary, topic), topic.language))
    tokens = [scorer.tokens(sentence.text, topic.language) for sentence in summary.sentences]
    starts = accumulate(map(len, tokens), initial=0)
    return [own[: max(kept - start, 0)] for own, start in zip(tokens, starts, strict=False)]


def _missed(sentences: Sequence[Sequence[str]], references: Sequence[Counter[Ngram]], n: int) -> list[str]:
    own = ngram_counts(list(chain(*sentences)), n)
    votes = Counter(ngram for reference in references for ngram in reference if ngram not in own)
    missed = [f"{' '.join(ngram)} ({count})" for ngram, count in votes.most_common(MOST_MISSED)]
    return [f"Missed, with the number of references that have it: {'; '.join(missed)}"] if missed else []
