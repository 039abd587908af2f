import json
from collections import Counter

import pytest

from tacbench.model import Label, PairId
from tests.data_readers.writing import corpus, refused, written

CLAIM = {
    "label": "partially_supported",
    "supporting_sentences": [[0, 2], [3]],
    "claim": "Ann sailed to Oslo.",
    "evidence": ["Ann Lee", "", "She sailed.", "Ann  sailed far."],
    "meta": {"id": "c1", "claim_title": "Ann"},
}


def wice(folder, task="pairs", **changes):
    line = json.dumps(CLAIM | changes)
    return corpus(
        "wice", path=written(folder, {"dev.jsonl": line, "test.jsonl": line}), task=task, expected=None
    )


def test_a_claim_supported_in_part_is_not_entailed_by_its_page(tmp_path):
    split = wice(tmp_path).splits["test"]
    (pair,) = split.topics[0].pairs()
    assert pair.text == "Ann Lee\n\nShe sailed.\n\nAnn sailed far."
    assert split.gold.labels == {pair.id: Label.NO_ENTAILMENT}


def test_a_blank_sentence_keeps_its_number_in_the_search_task(tmp_path):
    split = wice(tmp_path, "search").splits["test"]
    texts = {pair.id[2:]: pair.text for pair in split.topics[0].pairs()}
    sets = [sorted(texts[passage] for passage in own) for own in split.gold.alternatives["c1", "c1"]]
    assert sets == [["Ann Lee", "She sailed."], ["Ann sailed far."]]
    assert len(split.gold.labels) == 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"supporting_sentences": [[4]]}, "line 1: the gold names sentence 4"),
        ({"label": "refuted"}, "line 1.*refuted"),
        ({"task": "novelty"}, "novelty.*pairs.*search|pairs.*search.*novelty"),
    ],
)
def test_a_faulty_claim_is_refused(tmp_path, changes, message):
    with refused(message):
        wice(tmp_path, **changes)


def test_wice_has_the_labels_of_its_files(real_data):
    for name, split in corpus("wice").splits.items():
        supported = real_data(f"wice/{name}.jsonl").read_text("utf-8").count('"label": "supported"')
        assert Counter(split.gold.labels.values())[Label.ENTAILMENT] == supported


@pytest.mark.parametrize("articles", ["cnndm", "xsum"])
def test_qags_has_the_human_scores_that_unieval_used(real_data, articles):
    published = json.loads(real_data(f"unieval/qags_{articles}_result.json").read_text("utf-8"))
    (run,) = corpus(f"qags_{articles}", task="summarization").splits["test"].gold.submissions
    assert [scores["consistency"] for scores in run.manual.values()] == pytest.approx(
        [row["scores"]["consistency"] for row in published]
    )
    labels = corpus(f"qags_{articles}").splits["test"].gold.labels
    assert (labels[PairId.of_pair("2-1")] is Label.ENTAILMENT) == (run.manual["2"]["consistency"] > 0.5)


def test_summeval_has_the_experts_means_and_the_first_ids_as_dev(real_data):
    row = json.loads(real_data("summeval/M8_outputs_annotations.jsonl").read_text("utf-8").split("\n")[0])
    dev, test = corpus("summeval").splits.values()
    assert max(topic.id for topic in dev.topics) < min(topic.id for topic in test.topics)
    (run,) = [r for s in (dev, test) for r in s.gold.submissions if r.id == "M8" and row["id"] in r.manual]
    assert run.summaries[row["id"]].split() == row["decoded"].split()
    assert run.manual[row["id"]] == pytest.approx(
        {
            name: sum(rating[name] for rating in row["expert_annotations"]) / 3
            for name in run.manual[row["id"]]
        }
    )
    assert len(run.manual[row["id"]]) == 4


def test_a_copy_of_summeval_that_lacks_a_system_is_refused(real_data, tmp_path):
    name = "M8_outputs_annotations.jsonl"
    with refused("100 summaries, not 12 an article"):
        corpus("summeval", path=written(tmp_path, {name: real_data(f"summeval/{name}").read_bytes()}))
