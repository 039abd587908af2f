import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacbench.support.model_text import cleaned
from tacbench.support.statements import statements

TRUE = "The ferry left the harbour at noon."


@pytest.mark.parametrize(
    ("text", "what", "count"),
    [
        (f"<think>\nA draft.\n</think>\n\n{TRUE}", "reasoning blocks", 1),
        (f"<Thinking>a</Thinking>{TRUE}<thinking>b</thinking>", "reasoning blocks", 2),
        (f"[THINK]A draft.[/THINK]{TRUE}", "reasoning blocks", 1),
        (f"The prompt opened this.\n</think>\n{TRUE}", "reasoning blocks", 1),
        (f"{TRUE}\n<think>Or was it", "reasoning blocks", 1),
        (f"analysisWe need a summary.assistantfinal{TRUE}", "reasoning blocks", 1),
        (f"{TRUE}<|eot_id|>", "end tokens", 1),
        (f"<|im_start|>assistant\n{TRUE}<|im_end|>\n<|endoftext|>", "end tokens", 3),
        (f"{TRUE}<｜end▁of▁sentence｜>", "end tokens", 1),
        (f"{TRUE}</s><pad><pad>", "end tokens", 3),
        ("The ferry left<|end|>the harbour at noon.", "end tokens", 1),
        ("The fer@@ ry left the har@@ bour at noon.", "subword marks", 2),
        ("The fer ##ry left the har ##bour at noon.", "subword marks", 2),
        ("▁The ▁fer ry ▁left ▁the ▁har bour ▁at ▁noon .", "subword marks", 7),
    ],
)
def test_what_a_model_adds_is_removed_and_counted(text, what, count):
    assert cleaned(text) == (TRUE, {what: count})


def test_only_the_final_channel_is_the_answer():
    text = f"<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>{TRUE}"
    assert cleaned(text).text == TRUE


@pytest.mark.parametrize(
    "text",
    [
        " a < b [1] \n",
        "The model writes a <think> tag first.",
        "It ends with a </think> tag.",
        "a goal in the ##th minute",
        "Intro\n## Heading",
        "The hunk starts with @@ -1 +1 @@ here.",
        "<t> One. </t> <t> Two. </t>",
    ],
)
def test_other_text_stays_as_it_is(text):
    assert cleaned(text) == (text, {})


def said(summary):
    return [statement.text for statement in statements(summary)]


@pytest.mark.parametrize(
    "summary",
    [
        "The ferry left the harbour at noon [1].",
        "The ferry left the harbour[2, 3] at noon.[^4][[5]](https://a.example/b)",
        "The ferry left the harbour at noon (Document 2).",
        "The ferry left the harbour at noon. ([Port News](https://a.example/b))",
        "The ferry left [the harbour](https://a.example/Port_(town)) at noon.",
        "The ferry left the harbour at noon (https://a.example/b).",
        "1. The **ferry** left the _harbour_ at `noon`.",
        f"> • {TRUE}",
        f"```text\n{TRUE}\n```",
        f"**Main Ideas**\n- {TRUE}\n\n---\nSources:\n[1]: https://a.example",
        f"## Transport\n{TRUE}",
        f"Key facts\n=====\n{TRUE}",
        f"**TL;DR:** {TRUE}",
        f"Here's a neutral, easy-to-read summary for busy readers:\n{TRUE}",
        f"In summary, {TRUE}",
        f"Of course! Below is a 2-sentence recap of the text you shared:\n\n{TRUE}\nI hope this helps!",
        f"<think>It sank.</think><t> {TRUE} </t>",
    ],
)
def test_layout_citations_and_announcements_claim_nothing(summary):
    assert said(summary) == [TRUE]


@pytest.mark.parametrize(
    ("line", "claim"),
    [
        ("Captain fled:", "Captain fled:"),
        ("# No survivors", "No survivors"),
        ("**The report is false**", "The report is false"),
        ("Here is an overview of why the captain fled:", "why the captain fled:"),
        ("Shares fell below 90 points.", "Shares fell below 90 points."),
        ("Ann: the meeting is on.", "Ann: the meeting is on."),
        ("The results are important.", "The results are important."),
        ("-8 degrees is 2*3*4 below &pound;5 [2019].", "-8 degrees is 2×3×4 below £5 [2019]."),
        ("| Ship | Crew |\n|---|---|\n| Ada | 12 |", "Ada | 12"),
    ],
)
def test_what_states_something_is_kept(line, claim):
    assert said(f"{line}\n{TRUE}") == [claim, TRUE]


def test_offsets_are_those_of_the_summary_as_written():
    written = ["It **left** at [noon](http://a.example/x.html).", "It sa@@ nk [1]."]
    summary = f"<think>It left at noon.</think># Summary\r\n1. {' '.join(written)}<|im_end|>"
    assert [summary[start:end] for _, start, end in statements(summary)] == written


PIECES = [*"*_`[]()<>#|\\&:.!-1 \n\r\t\0é", "**", "ship", "Summary", "](x)", "&amp;", "<think>", "@@ ", "<n>"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_statements_lie_in_order_within_any_summary(summary):
    bounds = [0, *(place for _, *span in statements(summary) for place in span), len(summary)]
    assert bounds == sorted(bounds)
