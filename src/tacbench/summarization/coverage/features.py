"""What may tell how often a person's summary will use a concept: a value for each concept."""

from collections import Counter
from typing import Any, TypeAlias

import numpy as np
import regex
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from tacbench.model import Floats, Topic
from tacbench.summarization.common.ordering import by_date
from tacbench.summarization.common.sentences import Sentence, remembered, topic_terms, topic_text
from tacbench.summarization.common.walks import scaled
from tacbench.summarization.coverage.concepts import Concepts
from tacbench.text.vectors import cosines, count_matrix, tf_idf, unit
from tacbench.text.words import STOP_WORDS

Features: TypeAlias = dict[str, NDArray[Any]]

NEARBY, SCENE = 3, 15  # how many sentences a match with the query colours
_BREAK = regex.compile(r'[,;:.!?()"“”—]|--')
_QUOTE = regex.compile('["“”]')
_CAPITALISED = regex.compile(r"(?<=\w\W{1,3})\p{Lu}\w*")


@remembered
def frequency(concepts: Concepts) -> Features:
    by_document = count_matrix([[sentence.source] for sentence in concepts.sentences])[0].T
    documents, word_documents = (
        (by_document @ c).sign().sum(axis=0) for c in (concepts.counts, concepts.word_counts)
    )
    word_totals = np.log(concepts.word_counts.sum(axis=0))
    return {
        "count": np.log(concepts.totals),
        "once": concepts.totals == 1,
        "documents": np.log(documents),
        "rarer_word": word_totals[concepts.halves].min(axis=0),
        "commoner_word": word_totals[concepts.halves].max(axis=0),
        "word_documents": _over_content_words(concepts, np.log(word_documents)),
    }


@remembered
def position(concepts: Concepts) -> Features:
    numbers, sources = np.array([(sentence.number, sentence.source) for sentence in concepts.sentences]).T
    lengths = np.bincount(sources)[sources]
    dated = dict.fromkeys(sentence.source for sentence in by_date(concepts.sentences))
    ranks = {source: rank / len(dated) for rank, source in enumerate(dated)}
    lateness = np.array([ranks[source] for source in sources])
    is_first = (numbers == 1).astype(float)
    return {
        "first_sentences": np.log1p(is_first @ concepts.counts),
        "earliness": np.log(concepts.mean(1 / numbers)),
        "depth": concepts.mean(numbers / lengths),
        "document_length": concepts.mean(np.log(lengths)),
        "later_document": concepts.mean(lateness),
        "oldest_document": concepts.mean((lateness == 0).astype(float)),
        "words_first": _over_content_words(concepts, np.log1p(is_first @ concepts.word_counts)),
    }


@remembered
def wording(concepts: Concepts) -> Features:
    texts = [sentence.text for sentence in concepts.sentences]
    capitals = Counter(concepts.read(" ".join(word for text in texts for word in _CAPITALISED.findall(text))))
    name = np.array([capitals[word] for word in concepts.words]) / concepts.word_counts.sum(axis=0)
    stop_first, stop_second = ~_is_content(concepts)[concepts.halves]
    return {
        "stop_first": stop_first,
        "stop_second": stop_second,
        "stop_both": stop_first & stop_second,
        "unbroken": concepts.in_all(part for text in texts for part in _BREAK.split(text)) / concepts.totals,
        "name": _over_content_words(concepts, name),
        "full_name": name[concepts.halves].min(axis=0),
        "number": np.array([word[0].isdigit() for word in concepts.words])[concepts.halves].any(axis=0),
        "quoted": concepts.mean(np.array(list(map(_quoted_share, concepts.sentences)))),
        "sentence_length": concepts.mean(np.log1p(concepts.word_counts.sum(axis=1))),
    }


def query(concepts: Concepts, topic: Topic) -> Features:
    vectors = unit(tf_idf([topic_terms(topic), *(sentence.terms for sentence in concepts.sentences)]))
    match = scaled(cosines(vectors, 0)[1:])
    nearby, scene = (scaled(gaussian_filter1d(match, width)) for width in (NEARBY, SCENE))
    asked = _among(concepts, topic_text(topic)) & _is_content(concepts)
    return {
        "query_words": asked[concepts.halves].sum(axis=0),
        "query_pair": concepts.in_all([topic_text(topic)]) > 0,
        "match": concepts.mean(match),
        "match_nearby": concepts.mean(nearby),
        "match_in_scene": concepts.mean(scene),
        "all_nearby": np.log1p(nearby @ concepts.counts),
        "words_nearby": _over_content_words(concepts, np.log1p(nearby @ concepts.word_counts)),
    }


def history(concepts: Concepts, topic: Topic) -> Features:
    read = [text for document in topic.history for text in (document.headline, *document.passages)]
    return {
        "old_pair": concepts.in_all(read) > 0,
        "old_words": _over_content_words(concepts, _among(concepts, " ".join(read)).astype(float)),
    }


def _among(concepts: Concepts, text: str) -> NDArray[np.bool_]:
    present = set(concepts.read(text))
    return np.array([word in present for word in concepts.words])


@remembered
def _is_content(concepts: Concepts) -> NDArray[np.bool_]:
    """Without a stop list, the shortest words stand in for one."""
    if concepts.language == "english":
        return ~_among(concepts, " ".join(STOP_WORDS))
    return np.array([len(word) > 2 for word in concepts.words])


def _over_content_words(concepts: Concepts, of_words: Floats) -> Floats:
    counted = _is_content(concepts)[concepts.halves]
    return (of_words[concepts.halves] * counted).sum(axis=0) / np.maximum(1, counted.sum(axis=0))


def _quoted_share(sentence: Sentence) -> float:
    quoted = _QUOTE.split(sentence.text)[0 if sentence.starts_in_quotation else 1 :: 2]
    return sum(map(len, quoted)) / len(sentence.text)
