import json

from tacbench.model import PairId
from tests.data_readers.writing import corpus, refused, saved, split_of


def test_the_real_files(real_data):
    real_data("propsegment")
    sizes = {
        name: (sum(len(topic.hypotheses) for topic in split.topics), len(split.gold.labels))
        for name, split in corpus("propsegment").splits.items()
    }
    assert sizes == {"dev": (541, 238), "test": (519, 136)}


def article(id, *sentences):
    made = [{"sentence_text": s, "tokens": [{"text": word} for word in s.split()]} for s in sentences]
    return {"document_id": id, "sentences": made}


def proposition(sentence, *tokens):
    return {"document_id": "a", "sentence_index": sentence, "proposition": {"token_indices": tokens}}


def rating(cluster, premise, *cited):
    """A rater who cites None says that the article does not entail the proposition."""
    responses = [
        {"relationship": "RELATIONSHIP_NEITHER_ENTAILS_NOR_CONTRADICTS"}
        if sentence is None
        else {
            "relationship": "RELATIONSHIP_ENTAILS",
            "supporting_premise_proposition": proposition(sentence, 0),
        }
        for sentence in cited
    ]
    keys = "cluster_id", "premise_document_id", "hypothesis_proposition", "relationship_responses"
    return dict(zip(keys, (cluster, premise, proposition(0, 0, 2), responses), strict=True))


def read(folder, *ratings):
    articles = [article("a", "Cats often purr"), article("b", "One", "Two", "Three"), article("c", "Four")]
    clusters = [{"cluster_id": id, "documents": articles} for id in "xy"]
    saved(folder / "document_clusters.dev.json", json.dumps(clusters))
    saved(folder / "relationships.dev.json", json.dumps(ratings))
    return split_of("propsegment", path=folder, expected=None)


def test_the_sentences_that_a_majority_cites_are_positive(tmp_path):
    split = read(
        tmp_path, rating("y", "b", 0, 2, None), rating("y", "c", 0, None, None), rating("news", "z", 0)
    )
    pairs = [(pair.hypothesis.text, pair.text) for pair in split.topics[0].pairs()]
    assert pairs == [("Cats purr", text) for text in ("One", "Two", "Three", "Four")]
    assert list(split.gold.labels) == [PairId("y", "1", "b", "1"), PairId("y", "1", "b", "3")]


def test_a_rating_of_a_missing_sentence_is_refused(tmp_path):
    with refused("rating 1: names an article, sentence or token that is missing"):
        read(tmp_path, rating("y", "b", 3, 3, None))
