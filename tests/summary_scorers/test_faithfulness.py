import pandas as pd
import pytest

import tacbench as tb
from tacbench.model import Judgement, Label, Topic
from tacbench.scorers import Faithfulness
from tacbench.systems import Grounded, Nli, PhraseOverlap
from tests.checkpoints import SMALL_NLI

SOURCE = (
    "The mayor signed the bill on Monday. It gives 3,000 homes to the town of Leek. "
    "Critics said that the plan costs too much. Twelve firms will build them."
)


def scores(summaries, sources=SOURCE, **settings):
    return tb.faithfulness(summaries, sources, **settings)["faithfulness"].tolist()


def shown(summary, source, **settings):
    """The texts that a system is given."""
    texts = []
    tb.faithfulness(summary, source, lambda text, _: texts.append(text) or 1.0, **settings)
    return texts


@pytest.mark.parametrize(
    "copy", ["The mayor signed the bill.", "It gives 3000 homes to the town.", "12 firms will build them."]
)
def test_what_the_source_says_is_supported(copy):
    assert scores(copy)[0] > 0.85


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("The mayor signed the bill.", "The mayor didn't sign the bill."),
        ("It gives 3,000 homes to Leek.", "It gives 5,000 homes to Leek."),
        ("Twelve firms will build them.", "Nine firms will build them."),
        ("It gives homes to Leek.", "It gives homes to Ohio."),
        ("Critics said that the plan costs too much.", "The mayor said that the town costs too much."),
    ],
)
def test_each_kind_of_distortion_lowers_the_score(true, false):
    good, bad = scores([true, false])
    assert bad < 0.8 * good


def test_a_summary_has_the_mean_of_its_sentences_and_names_the_weakest():
    row = tb.faithfulness("The mayor signed the bill. Aliens landed.", SOURCE).iloc[0]
    assert row.iloc[:4].tolist() == [0.5, 0, 2, "Aliens landed."]
    each = tb.faithfulness(["", "Aliens landed. The mayor signed the bill."], SOURCE, by_sentence=True)
    assert each.iloc[1].tolist() == [
        1,
        1,
        "The mayor signed the bill.",
        "The mayor signed the bill on Monday.",
    ]


def test_layout_claims_nothing_and_an_empty_summary_earns_nothing():
    chat = "Sure! Here is a summary:\n\n**Points:**\n1. The **mayor** signed the bill.\n- Twelve firms."
    assert scores([chat, "", "Here is a summary of how the mayor signed nothing."])[:2] == [1, 0]


@pytest.mark.parametrize("joint", [". ", " "])
def test_evidence_is_found_at_the_end_of_a_long_source_even_without_full_stops(joint):
    source = joint.join([*(f"Ship number {n} left port" for n in range(6000)), "The mayor signed the bill."])
    (text,) = shown("The mayor signed the bill.", source)
    assert text.endswith("The mayor signed the bill.") and len(text.split()) <= 100


def test_evidence_covers_the_claim_in_the_sources_order():
    claim = "Twelve firms will build them under the bill that the mayor signed."
    assert shown(claim, SOURCE) == ["The mayor signed the bill on Monday.\nTwelve firms will build them."]
    assert len(shown(claim, SOURCE, sentences=1)[0].split("\n")) == 1
    assert shown("The mayor signed it.", "The mayor\nsigned it.\nRain fell.") == ["The mayor signed it."]


@pytest.mark.parametrize("joint", ["\n", "\r\n", " "])
def test_a_dialogues_evidence_has_its_speakers_and_the_turns_around_it(joint):
    source = joint.join(["Ann: Hello. Can you fetch milk?", "Bob: Sure.", "Ann: Thanks."])
    assert shown("Milk will be fetched.", source) == [
        "Ann: Hello.\nAnn: Can you fetch milk?\nBob: Sure.\nAnn: Thanks."
    ]


def test_any_system_is_the_judge():
    text = "The mayor signed the bill. Aliens landed."
    assert scores(text, system=lambda text, claim: 0.25) == [0.25]
    assert scores(text, system=lambda text, claim: "mayor" in claim) == [0.5]
    assert scores(text, system=tb.batched(lambda texts, claims: [0.2, 0.7]), found_at=0.6) == [0.5]
    assert scores(text, system="overlap") == [0.5]


def test_an_nli_model_gives_graded_credit_beside_word_matching():
    nli, claims = Nli(SMALL_NLI, precision="float32"), ["A bill was approved.", "The mayor vetoed the bill."]
    alone, words = scores(claims, system=nli, word_matching=0), scores(claims)
    assert 1 > alone[0] > 0.5 > alone[1]
    assert scores(claims, system=nli) == pytest.approx(
        [(a + b) / 2 for a, b in zip(alone, words, strict=True)]
    )


def test_the_scorer_needs_no_references_and_equals_the_function():
    frame = pd.DataFrame({"document": [SOURCE, "Rain fell on Leek."]}, index=["a", "b"])
    report = tb.compare(
        {"mine": lambda documents, query: "The mayor left Leek."}, tb.read_topics(frame), "faithfulness"
    )
    found = tb.faithfulness(pd.Series("The mayor left Leek.", frame.index), frame["document"])
    assert list(found.index) == ["a", "b"]
    assert report.by_topic["faithfulness"].tolist() == pytest.approx(found["faithfulness"].tolist())


def test_the_signature_follows_the_settings():
    made = (
        Faithfulness(),
        Faithfulness(PhraseOverlap(order=0)),
        Faithfulness(sentences=2),
        Faithfulness(found_at=0.5),
    )
    assert len({scorer.signature for scorer in made}) == len(made)


def test_as_a_system_it_keeps_the_judges_label_and_its_silence():
    class Judge:
        def judge(self, pairs):
            return [Judgement(0.1, Label.ENTAILMENT), None]

    pairs = [pair for text in (SOURCE, "", SOURCE) for pair in Topic.of_pair("1", text, "A bill.").pairs()]
    labelled, empty, silent = Grounded(Judge()).judge(pairs)
    assert (labelled.label, empty.score, silent) == (Label.ENTAILMENT, 0, None)


@pytest.mark.parametrize(
    ("summaries", "sources", "settings", "message"),
    [
        (["a", "b"], ["c"], {}, "2 summaries but 1 sources"),
        (["a", float("nan")], "c", {}, "summary 2 is nan"),
        (["a"], [" "], {}, "source 1 is empty"),
        (pd.Series(["a", "b"]), pd.Series(["c", "d"])[::-1], {}, "different indexes"),
        ("a", "b", {"system": "lead"}, "no entailment system"),
        ("a", "b", {"sentence": 2}, "did you mean 'sentences'"),
    ],
)
def test_what_is_unclear_is_refused(summaries, sources, settings, message):
    with pytest.raises(tb.TacbenchError, match=message):
        tb.faithfulness(summaries, sources, **settings)


def test_explain_shows_the_least_supported_sentence_first(tacbench, tmp_path):
    pd.DataFrame({"id": ["t"], "document": [SOURCE]}).to_csv(tmp_path / "test.csv", index=False)
    (tmp_path / "mine.csv").write_text(
        "id,prediction\nt,The mayor signed the bill. Nine firms will build them.\n"
    )
    printed = tacbench("explain", "mine.csv", "corpus=jsonl", "corpus.test=test.csv", "scorer=faithfulness")
    assert printed.index("Nine firms") < printed.index("Twelve firms") < printed.index("The mayor")
