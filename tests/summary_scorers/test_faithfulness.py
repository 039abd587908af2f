import math
from dataclasses import replace

import pandas as pd
import pytest

import tacbench as tb
from tacbench.entailment.grounded import narrowing
from tacbench.entailment.grounded.source import Source
from tacbench.entailment.nli.model import Belief
from tacbench.model import Judgement, Label, Topic
from tacbench.neural import checkpoint
from tacbench.scorers import Faithfulness
from tacbench.systems import Grounded, Nli, PhraseOverlap
from tests.checkpoints import SMALL_NLI

SOURCE = (
    "The mayor signed the bill on Monday. It gives 3,000 homes to the town of Leek. "
    "Critics said that the plan costs too much. Twelve firms will build them."
)


FIGURES = "The fund rose 12.5% in May. The low was -8 degrees. The firm earned $740 million."
WORDS = "phrase_overlap"


def scores(summaries, sources=SOURCE, system=WORDS, **settings):
    return tb.faithfulness(summaries, sources, system, **settings)["faithfulness"].tolist()


def as_pair(system, hypothesis, text=SOURCE):
    return system.judge(list(Topic.of_pair("1", text, hypothesis).pairs()))[0]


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


def test_amounts_are_compared_by_value():
    true = ["The fund rose 12.50% in May.", "The firm earned $740,000,000.", "The firm earned $740M."]
    true += ["The low was −8 degrees.", "the fund rose 12.5 percent in may ."]
    false = ["The fund rose 5% in May.", "The low was 8 degrees.", "The firm earned $740 billion."]
    assert scores(true, FIGURES) == [1] * len(true)
    assert max(scores([*false, "The firm earned €740 million."], FIGURES)) < 0.5
    assert scores("they met on june 7 .", "They met on June 7.") == [1]


def test_a_number_that_a_tokenizer_parted_is_whole_and_a_lists_number_stays_apart():
    assert scores("It cost $2.5 million.", "Rain fell. It cost $ 2. 5 million.") == [1]
    assert scores("50 seats are free.", "Offers:\n1. 50 seats are free.") == [1]
    assert scores("50 seats are free.", "It opened in 2004. 50 seats are free.") == [1]


def test_a_bound_is_borne_out_only_by_a_number_near_it():
    near, far = scores(["Over 300 ships sank."] * 2, ["320 ships sank.", "Of 9,000 crew, two ships sank."])
    assert near == 1 and far < 0.5


def test_an_amount_is_named_as_it_is_written():
    topic = Topic.of_pair("1", FIGURES, "")
    ((found,),) = Faithfulness(PhraseOverlap()).support([(topic, "The firm earned €740 million.")])
    assert found.lacking == ("€740 million",) and not found.is_supported


def test_a_summary_has_the_mean_of_its_sentences_and_names_the_weakest():
    true = "The mayor signed the bill."
    row = tb.faithfulness(f"{true} Aliens landed. {true} {true}", SOURCE, WORDS).iloc[0]
    assert row.iloc[:4].tolist() == [0.75, 0, 4, "Aliens landed."]
    assert scores(f"{true} Aliens landed.", weakest=0.5) == [0.25]
    each = tb.faithfulness(["", f"Aliens landed. {true}"], SOURCE, WORDS, by_sentence=True)
    assert each.iloc[1].tolist() == [1, 1, true, "The mayor signed the bill on Monday.", 15, 41]


def test_offsets_are_those_of_the_summary_as_it_was_given():
    summary = "<think>Hm.</think>\r\n# Overview\r\n\r\n- The **mayor** signed it [1]. Aliens landed."
    each = tb.faithfulness(summary, SOURCE, WORDS, by_sentence=True)
    written = [summary[start:end] for start, end in zip(each["start"], each["end"], strict=True)]
    assert written == ["The **mayor** signed it [1].", "Aliens landed."]


def test_every_document_of_a_topic_is_read():
    documents = ["Rain fell on Leek.", "The mayor signed the bill.", "Twelve firms will build them."]
    summary, corpus = " ".join(documents), tb.read_topics(pd.DataFrame({"documents": [documents]}))
    assert len(corpus.splits["test"].topics[0].documents) == 3
    report = tb.compare({"all": lambda documents, query: summary}, corpus, "faithfulness_words")
    assert report.by_topic["least_supported_words"].tolist() == scores(summary, [documents]) == [1]


@pytest.mark.parametrize(
    "claim",
    ["The mayor signed the bill [1].", "The [mayor](https://example.org/a) signed the bill."]
    + [f"{opening}The mayor signed the bill." for opening in ("**Key Points**\n", "Summary: ")],
)
def test_markdown_and_announcements_cost_nothing(claim):
    assert scores(claim) == [1]


def test_a_heading_that_states_something_is_judged():
    assert scores("Mayor embezzled millions:\nThe mayor signed the bill.")[0] < 0.75


def test_grounded_gives_what_faithfulness_gives():
    text = " ".join(
        f"Ship {n} left {port}." for n, port in enumerate(["Oslo", "Rome", "Cork", "Riga", "Kiel", "Bari"])
    )
    assert as_pair(Grounded(), text, text).score == 1
    summary = "Here is a summary:\n- The mayor signed nothing\n- Nine firms will build them. Critics spoke."
    corpus = tb.read_pairs(pd.DataFrame({"text": [SOURCE], "hypothesis": [summary], "label": ["entailment"]}))
    (judgement,) = Grounded().judge(list(corpus.splits["test"].topics[0].pairs()))
    assert [judgement.score] == scores(summary)


def test_each_source_is_read_once_in_any_order_of_the_rows(monkeypatch):
    read = []
    monkeypatch.setattr(narrowing, "source", lambda *key: read.append(key) or Source(*key))
    assert scores(["Rain fell."] * 6, ["Rain fell.", "Cows sing."] * 3) == [1, 0] * 3
    assert len(read) == 2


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


@pytest.mark.parametrize("judge", [lambda text, claim: 87.0, "bm25"])
def test_a_judge_whose_scores_are_no_shares_is_refused(judge):
    with pytest.raises(tb.TacbenchError, match=r"score 87.*found_at|only ranks"):
        scores("The aliens ate Ohio.", system=judge)


def test_a_threshold_lets_a_judge_have_any_scale():
    assert scores("Rain fell. Snow lay.", system=lambda _, claim: 87.0 * ("Rain" in claim), found_at=50) == [
        0.5
    ]


class Fickle:
    def judge(self, pairs):
        return [None if "Snow" in pair.hypothesis.text else Judgement(0.75) for pair in pairs]


def test_a_summary_that_the_judge_failed_on_is_missing_and_counted():
    summaries = ["Rain fell.", "Rain fell. Snow lay."]
    with pytest.warns(UserWarning, match="1 summaries have no score"):
        found = tb.faithfulness(summaries, SOURCE, Fickle())
    assert found[["faithfulness", "least_supported"]].isna().sum(axis=1).tolist() == [0, 2]
    corpus = tb.read_topics(pd.DataFrame({"document": summaries}))
    report = tb.compare({"copy": lambda documents, query: documents[0]}, corpus, Faithfulness(Fickle()))
    assert report.scores["value"].tolist() == [0.75, 0.75]
    assert "1 summaries have no score" in " ".join(str(report).split())


def test_the_judge_sees_the_columns_of_the_topic():
    class Asking:
        def judge(self, pairs):
            return [Judgement(float(pair.topic.columns["share"])) for pair in pairs]

    topic = replace(Topic.of_pair("1", SOURCE, ""), columns={"share": "0.25"})
    assert Faithfulness(Asking()).support([(topic, "A bill.")])[0][0].score == 0.25


@pytest.fixture
def believing(monkeypatch):
    """An NLI model that gives each claim the stated probabilities of entailment and contradiction."""
    pytest.importorskip("transformers")

    def model(beliefs):
        monkeypatch.setattr(Nli, "beliefs", lambda _, texts, claims: [Belief(*beliefs[c]) for c in claims])
        return Nli(SMALL_NLI)

    return model


def test_an_nli_model_gives_its_log_odds_beside_word_matching(believing):
    odds = {"Aliens landed.": (0.01, 0.01), "Pigs fly.": (0.01 * math.exp(3.5), 0.01), "Cows sing.": (0, 1)}
    nli = believing(odds)
    assert scores(list(odds), system=nli) == pytest.approx([0.5 / 2, 0.75 / 2, 0])
    assert scores("Pigs fly.", system=nli, word_matching=0) == [odds["Pigs fly."][0]]


def test_with_nli_a_quotation_is_supported_unasked_and_the_weakest_sentence_weighs_more(believing):
    nli, quoted = believing({"Cows sing.": (0, 1)}), "The mayor signed the bill on Monday."
    assert scores([quoted.lower(), f"{quoted} Cows sing."], system=nli) == [1, 0.25]
    assert as_pair(Grounded(nli), f"{quoted} Cows sing.").score == 0.25


@pytest.mark.parametrize(
    ("alone", "in_context", "looks", "odds"),
    [
        ((0.01, 0.01), (0.9, 0.01), 2, 90),  # left open, then settled
        ((0.1, 0.01), (0.01, 0.9), 2, 10),  # the better look counts
        ((0.01, 0.9), (0.9, 0.01), 1, 1 / 90),  # context does not talk the model out of a contradiction
        ((0.6, 0.3), (0.9, 0.01), 1, 2),
    ],
)
def test_only_a_claim_that_is_left_open_gets_a_second_look(monkeypatch, alone, in_context, looks, odds):
    pytest.importorskip("transformers")
    read = []

    def beliefs(_, texts, claims):
        read.extend(texts)
        return [Belief(*(in_context if "Twelve" in text else alone)) for text in texts]

    monkeypatch.setattr(Nli, "beliefs", beliefs)
    text = f"{'Rain fell all day. ' * 100}{SOURCE}"
    found = as_pair(Grounded(Nli(SMALL_NLI), word_matching=1e-9), "Critics dislike the plan.", text)
    assert found.score == pytest.approx((1 + math.log(odds) / 7) / 2) and found.label is None
    assert read[0] == "Critics said that the plan costs too much." and len(read) == looks
    assert all(190 < len(wider.split()) <= 200 for wider in read[1:])


@pytest.mark.parametrize(
    ("filler", "words", "turns"), [(0, None, 3), (100, None, 1), (0, 0, 1), (100, 16, 4)]
)
def test_an_nli_model_reads_a_short_dialogue_whole(monkeypatch, filler, words, turns):
    pytest.importorskip("transformers")
    read = []
    monkeypatch.setattr(Nli, "beliefs", lambda _, texts, __: [read.append(t) or Belief(1, 0) for t in texts])
    dialogue = "Ann: Shall we go?\nBob: The ferry is late.\nAnn: What a pity." + "\nBob: Yes." * filler
    as_pair(Grounded(Nli(SMALL_NLI), dialogue_words=words), "A ferry was delayed.", dialogue)
    assert [len(text.splitlines()) for text in read] == [turns]


def test_the_default_judge_tells_a_paraphrase_from_a_distortion():
    pytest.importorskip("transformers")
    claims = ["A dozen companies are going to construct the houses.", "The mayor vetoed the bill on Monday."]
    paraphrase, distortion = scores(claims, system=None)
    assert paraphrase > distortion and scores(claims)[0] < scores(claims)[1]


def test_a_sentence_that_is_too_long_for_the_model_stops_nothing():
    pytest.importorskip("transformers")
    assert scores("The aliens ate Ohio and " * 120, system=Nli(SMALL_NLI))[0] < 0.5


def test_without_the_extra_one_line_names_both_remedies(monkeypatch):
    monkeypatch.setattr(checkpoint, "find_spec", lambda name: None)
    with pytest.raises(tb.TacbenchError, match=r"^[^\n]*pip install[^\n]*\[nli\][^\n]*phrase_overlap[^\n]*$"):
        tb.faithfulness("Rain fell.", SOURCE)
    assert scores("The mayor signed the bill.") == [1]


def test_the_scorer_needs_no_references_and_equals_the_function():
    frame = pd.DataFrame({"document": [SOURCE, "Rain fell on Leek."]}, index=["a", "b"])
    report = tb.compare(
        {"mine": lambda documents, query: "The mayor left Leek."}, tb.read_topics(frame), "faithfulness_words"
    )
    found = tb.faithfulness(pd.Series("The mayor left Leek.", frame.index), frame["document"], WORDS)
    assert list(found.index) == ["a", "b"]
    assert report.by_topic["faithfulness_words"].tolist() == pytest.approx(found["faithfulness"].tolist())


def test_the_signature_follows_the_settings():
    made = (
        Faithfulness(),
        Faithfulness(PhraseOverlap(order=0)),
        Faithfulness(sentences=2),
        Faithfulness(found_at=0.5),
        Faithfulness(weakest=1),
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
    printed = tacbench(
        "explain", "mine.csv", "corpus=jsonl", "corpus.test=test.csv", "scorer=faithfulness_words"
    )
    assert printed.index("Nine firms") < printed.index("Twelve firms") < printed.index("The mayor")
