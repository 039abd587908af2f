from math import log

import pytest

from tacbench.llm.replies import Alternative, Choice, Logprobs, Message, Reply, Token
from tacbench.llm.verdicts import VerdictReader

ANSWERS = "Yes", "No", "Unknown"


def read(*tokens, three_way=True, answers=ANSWERS):
    """A token is a text, or the probabilities of its alternatives, of which the first was chosen."""
    given = [each if isinstance(each, dict) else {each: 1} for each in tokens]
    parts = [
        Token(next(iter(each)), 0, [Alternative(text, log(p)) for text, p in each.items()]) for each in given
    ]
    text = "".join(part.token for part in parts).removesuffix("<|im_end|>")
    return VerdictReader(answers, three_way).read(Reply([Choice(Message(text), "stop", Logprobs(parts))]))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("yes", "entailment"),
        (" **No.**\n\nThe text says otherwise.", "contradiction"),
        ("Unknown - it does not say", "unknown"),
        ("Yes, though no date is given.", "entailment"),
        ("No one is named, so the answer is: unknown.", "unknown"),
        ("It says so twice.\nYES", "entailment"),
        ('{"label": "neutral"}', "unknown"),
        ("<think>No. Or is it? Answer: no.</think>\nYes", "entailment"),
        ("Entailment", "entailment"),
        (r"So we get $\boxed{\text{No}}$", "contradiction"),
        ("Yes.\n\\[ \\boxed{Unknown} \\]", "unknown"),
        ("The answer is no because the dates differ.", "contradiction"),
        ("Yes, it seems.\nBut the dates differ.\n\n**Final answer:** No", "contradiction"),
        ("Yes. <answer>no</answer>", "contradiction"),
        ("\u200bYes\r\nHe lives at No. 10, as it says.", "entailment"),
        ("No. The date is unknown.\nIt says so.", "contradiction"),
        ("No. Hold on, that must be yes, as it says so.", None),
        ("No. Hm, Yes, it does.", None),
        ("Yes, at first sight\u200bNo", None),
        ("Final answer: Yes. Actually, no.", None),
        ("No entailment", None),  # which of two labels?
        ("No one can tell.", None),
        ("Yes or no", None),
        ("Yes/No", None),
        ("Yesterday", None),
        ("Yes. On reflection, the answer is no.", None),
        ("The answer is not yes.", None),
        ("<think>Yes.", None),
        ("", None),
    ],
)
def test_a_label_is_read_only_where_it_is_clear(text, label):
    verdict = read(text)
    assert (verdict and verdict.label) == label


@pytest.mark.parametrize("text", ["No", "not entailment", "Contradiction.", "unknown"])
def test_with_two_labels_all_else_is_no_entailment(text):
    assert read(text, three_way=False).label == "no_entailment"


def test_the_score_is_the_labels_share_of_the_probability():
    first = {"Yes": 0.4, " yes": 0.1, "No": 0.2, "Un": 0.1, "The": 0.2}
    assert read(first, ".").belief == pytest.approx((5 / 8, 2 / 8))
    assert read({"No": 0.6, "Yes": 0.2}, three_way=False).belief.score == pytest.approx(0.25)
    assert read({"No": 0.6, "Yes": 0.2}).belief.score == pytest.approx(-0.75)


def test_probabilities_are_taken_where_the_answer_stands():
    thought = "<think>", {"Yes": 0.9, "No": 0.1}, "</think>"
    verdict = read(*thought, "So.\n", "**", {"No": 0.7, "Yes": 0.3}, "**", "<|im_end|>")
    assert verdict.belief == pytest.approx((0.3, 0.7))


@pytest.mark.parametrize(
    ("before", "after", "score"),
    [
        (["<|channel|>", "analysis", "<|message|>"], ["<|end|>", "<|channel|>", "final", "<|message|>"], 0.6),
        ([], [".", " So", " be", " it", "."], 0.6),
        (["<|channel|>", "analysis", "<|message|>"], None, 1),
        ([], None, 1),
    ],
)
def test_a_label_in_reasoning_that_only_the_tokens_show_gives_no_probability(before, after, score):
    def yes(p):
        return Token("Yes", log(p), [Alternative("Yes", log(p)), Alternative("No", log(1 - p))])

    answer = [*map(Token, after), yes(0.6), Token("<|return|>")] if after else [Token(" or not")]
    reply = Reply([Choice(Message("Yes"), "stop", Logprobs([*map(Token, before), yes(0.9), *answer]))])
    assert VerdictReader(ANSWERS, three_way=False).read(reply).belief.score == pytest.approx(score)


def test_words_that_start_alike_are_scored_by_the_answer():
    verdict = read({"Class": 0.9, "The": 0.1}, " B", answers=("Class A", "Class B", "Class C"))
    assert (verdict.belief.score, verdict.has_probabilities) == (-1, False)
