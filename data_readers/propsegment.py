"""PropSegmEnt as a search task: find the sentences of related articles that entail a proposition."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from data_readers.files.archives import FileTree
from data_readers.files.folders import locate
from data_readers.files.records import parse_json
from data_readers.formats.checks import Expected, check_counts, check_unique, tidy
from tacbench.errors import bad_input
from tacbench.model import Corpus, Document, Gold, Hypothesis, Label, PairId, Split, Task, Topic

EXPECTED = {"dev": {"topics": 8, "pairs": 4667}, "test": {"topics": 7, "pairs": 4776}}


class Token(Struct):
    text: str


class Sentence(Struct):
    sentence_text: str
    tokens: list[Token]


class Article(Struct):
    document_id: str
    sentences: list[Sentence]


class Cluster(Struct):
    cluster_id: str
    documents: list[Article]


class Tokens(Struct, frozen=True):
    token_indices: tuple[int, ...]


class Proposition(Struct, frozen=True):
    sentence_index: int
    proposition: Tokens
    document_id: str = ""


class Response(Struct):
    relationship: str
    supporting_premise_proposition: Proposition | None = None


class Rating(Struct):
    """What the raters said of one proposition and one article."""

    cluster_id: str
    premise_document_id: str
    hypothesis_proposition: Proposition
    relationship_responses: list[Response]

    @property
    def entailing_sentences(self) -> set[int]:
        """Those that the raters cite, if most of them say that the article entails the proposition."""
        responses = self.relationship_responses
        cited = [
            r.supporting_premise_proposition for r in responses if r.relationship == "RELATIONSHIP_ENTAILS"
        ]
        return {each.sentence_index for each in cited if each and 2 * len(cited) > len(responses)}


def read(path: str | None = None, expected: Expected = EXPECTED) -> Corpus:
    """`path` is a folder or archive; by default it is downloaded. `expected=None` accepts any size.

    The clusters of the official dev files are dev and test by turns.
    """
    tree = FileTree(locate(path, "propsegment"))
    texts, labels = (tree.only(f"{name}.dev.json") for name in ("document_clusters", "relationships"))
    clusters = parse_json(tree.text(texts), texts, list[Cluster])
    if len(clusters) < 2:
        raise bad_input(texts, None, "holds fewer than two clusters; get a whole copy")
    check_unique(((c.cluster_id, f"cluster {n}") for n, c in enumerate(clusters, 1)), texts, "cluster")
    ratings: dict[str, dict[Proposition, list[Rating]]] = {cluster.cluster_id: {} for cluster in clusters}
    articles = {(c.cluster_id, a.document_id): a.sentences for c in clusters for a in c.documents}
    for number, rating in enumerate(parse_json(tree.text(labels), labels, list[Rating]), 1):
        if rating.cluster_id not in ratings:  # a news cluster, whose text is not published
            continue
        _check(rating, articles, labels, f"rating {number}")
        ratings[rating.cluster_id].setdefault(rating.hypothesis_proposition, []).append(rating)
    splits = {name: _split(clusters[turn::2], ratings) for turn, name in enumerate(("dev", "test"))}
    return check_counts(Corpus(Task.SEARCH, splits), expected, tree.root)


def _split(clusters: Sequence[Cluster], ratings: dict[str, dict[Proposition, list[Rating]]]) -> Split:
    topics, labels = [], dict[PairId, Label]()
    for cluster in clusters:
        id, articles = cluster.cluster_id, {article.document_id: article for article in cluster.documents}
        passages = [
            (d, p, a.document_id) for d, a in enumerate(cluster.documents) for p in range(len(a.sentences))
        ]
        hypotheses = []
        for number, (proposition, own) in enumerate(ratings[id].items(), 1):
            tokens = articles[proposition.document_id].sentences[proposition.sentence_index].tokens
            text = " ".join(tokens[index].text for index in proposition.proposition.token_indices)
            rated = {rating.premise_document_id for rating in own}
            candidates = tuple((d, p) for d, p, article in passages if article in rated)
            hypotheses.append(Hypothesis(str(number), tidy(text), candidates))
            labels |= {
                PairId(id, str(number), rating.premise_document_id, str(index + 1)): Label.ENTAILMENT
                for rating in own
                for index in sorted(rating.entailing_sentences)
            }
        topics.append(Topic(id, tuple(map(_document, cluster.documents)), tuple(hypotheses)))
    return Split(tuple(topics), Gold(labels))


def _document(article: Article) -> Document:
    return Document(article.document_id, tuple(tidy(each.sentence_text) for each in article.sentences))


def _check(rating: Rating, articles: dict[tuple[str, str], list[Sentence]], path: Path, place: str) -> None:
    wanted = rating.hypothesis_proposition
    source, premise = (
        articles.get((rating.cluster_id, id), []) for id in (wanted.document_id, rating.premise_document_id)
    )
    tokens = source[wanted.sentence_index].tokens if 0 <= wanted.sentence_index < len(source) else []
    named = (wanted.proposition.token_indices, tokens), (rating.entailing_sentences, premise)
    if not all(held and set(indexes) <= set(range(len(held))) for indexes, held in named):
        raise bad_input(path, place, "names an article, sentence or token that is missing; get a whole copy")
