"""QAGS: summaries of news articles, with three crowd votes on whether the article supports each sentence."""

from collections.abc import Mapping
from statistics import fmean
from typing import Annotated, Literal

from msgspec import Meta, Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.plain_text import as_passages
from data_readers.files.records import convert, json_records
from data_readers.formats.checks import Expected, check_counts, tidy
from tacbench.errors import bad_input
from tacbench.model import (
    Corpus,
    Document,
    Gold,
    Hypothesis,
    Label,
    Limit,
    PairId,
    Split,
    Submission,
    Task,
    Topic,
)

EXPECTED: Mapping[str, Expected] = {
    "pairs": {"test": {"topics": 714}},
    "summarization": {"test": {"topics": 235}},
}
SCORERS = {"pairs": "balanced", "summarization": "faithfulness_words"}  # there are no references for ROUGE


class Vote(Struct):
    response: Literal["yes", "no"]


class Sentence(Struct):
    sentence: str
    responses: Annotated[list[Vote], Meta(min_length=1)]

    @property
    def is_supported(self) -> bool:
        return 2 * sum(vote.response == "yes" for vote in self.responses) > len(self.responses)


class Article(Struct):
    article: str
    summary_sentences: Annotated[list[Sentence], Meta(min_length=1)]


def read(
    path: str | None = None,
    articles: str = "cnndm",
    task: Literal["pairs", "summarization"] = "pairs",
    expected: Mapping[str, Expected] | None = EXPECTED,
) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. `articles` is cnndm or xsum.

    As pairs, an article entails each summary sentence that most votes accept. As summarization, the summaries
    are one submitted run, and `consistency` is the share of such sentences. `expected` gives each one's size.
    """
    tree = FileTree(locate(path, "qags"))
    file = tree.only(f"mturk_{articles}.jsonl")
    records = enumerate(json_records(tree.text(file), file), 1)
    if not (found := {str(number): convert(record, Article, file) for number, record in records}):
        raise bad_input(file, None, "holds no summaries; get a whole copy")
    corpus = Corpus(Task(task), {"test": VIEWS[task](found)}, scorer=SCORERS[task])
    return check_counts(corpus, expected[task] if expected else None, file)


def _pairs(articles: Mapping[str, Article]) -> Split:
    topics, labels = [], {}
    for group, article in articles.items():
        for number, sentence in enumerate(article.summary_sentences, 1):
            id = f"{group}-{number}"
            document = Document(id, (tidy(article.article),))
            topics.append(Topic(id, (document,), (Hypothesis(id, tidy(sentence.sentence)),), group=group))
            labels[PairId.of_pair(id)] = Label.ENTAILMENT if sentence.is_supported else Label.NO_ENTAILMENT
    return Split(tuple(topics), Gold(labels))


def _summarization(articles: Mapping[str, Article]) -> Split:
    topics, summaries, ratings = [], {}, {}
    for id, article in articles.items():
        topics.append(
            Topic(id, (Document(id, as_passages([article.article])),), limit=Limit(60, stated=False))
        )
        summaries[id] = "\n".join(tidy(sentence.sentence) for sentence in article.summary_sentences)
        ratings[id] = {"consistency": fmean(sentence.is_supported for sentence in article.summary_sentences)}
    return Split(tuple(topics), Gold(submissions=(Submission("rated", summaries, ratings),)))


VIEWS = {"pairs": _pairs, "summarization": _summarization}
