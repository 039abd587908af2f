"""What a language model writes around its answer, and is no part of it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

REASONING = {
    **{f"<{tag}>": f"</{tag}>" for tag in ("think", "thinking", "thought", "reasoning", "seed:think")},
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|channel|>analysis": "<|channel|>final",
}


def _block(opening: str, closing: str) -> str:
    start, end = re.escape(opening), re.escape(closing)
    inside = rf"(?:(?!{start}).)*?"
    return (
        rf"{start}{inside}{end}"
        rf"|(?m:^)[ \t]*{start}.*?(?:{end}|\Z)"  # the model may have been cut off in it
        rf"|\A{inside}(?<!`){end}(?-i:(?! [a-z])|(?<![a-z] {end}))"  # the prompt opened it; not a mention
    )


# What is removed, in this order: its name in a report, what a text with it holds, and its pattern
REMOVED = (
    *(("reasoning blocks", start.lower()[1:-1], _block(start, end)) for start, end in REASONING.items()),
    ("reasoning blocks", "assistantfinal", r"\Aanalysis.*?assistantfinal"),  # gpt-oss without its tokens
    ("end tokens", "start", r"(?:<\|(?:im_)?start(?:_header_id)?\|>|<start_of_turn>)(?:assistant|model)\b"),
    ("end tokens", "<", r"<\|channel\|>final|<[|｜][\w▁]+[|｜]>|<end_of_turn>|<bos>"),
    ("end tokens", "<", r"(?:</s>|<eos>|<pad>)(?=\s*(?:<pad>|\Z))"),  # elsewhere they part sentences
    ("subword marks", "@@", r"(?<=[^\s@])@@(?: |(?m:$))"),
    ("subword marks", "##", r"(?<=\w) ##(?!(?:st|nd|rd|th)\b)(?=\w)"),  # Gigaword masks 25th as ##th
)
_GONE = "\uffff"  # a noncharacter, which holds the place of what is removed


class Cleaned(NamedTuple):
    text: str
    removed: Mapping[str, int]  # such as {"reasoning blocks": 1}


def cleaned(text: str) -> Cleaned:
    """A text without reasoning blocks, end tokens and subword marks. One that has none stays as it is."""
    if not _may_have_marks(text):
        return Cleaned(text, {})
    masked, removed = _masked(text)
    return Cleaned(masked.replace(_GONE, "").strip() if removed else text, removed)


def cleaned_with_places(text: str) -> tuple[str, Sequence[int]]:
    """What is left of a text, unstripped, and where each of its characters stood."""
    if not _may_have_marks(text):
        return text, range(len(text))
    masked, _ = _masked(text)
    return masked.replace(_GONE, ""), [place for place, each in enumerate(masked) if each != _GONE]


def _may_have_marks(text: str) -> bool:
    """Single characters are the quickest to look for, and most texts need no more."""
    has_sign = "<" in text or "[" in text or "@" in text or "#" in text or "▁" in text or "◁" in text
    return has_sign or text.startswith("analysis")


def _masked(text: str) -> tuple[str, Mapping[str, int]]:
    removed: Counter[str] = Counter()
    folded = text.lower()
    for name, sign, pattern in REMOVED:
        if sign in folded:
            text, count = _compiled(pattern).subn(_mask, text)
            removed[name] += count
    if re.match(rf"[\s{_GONE}]*▁+\w", text):  # SentencePiece marks the true spaces
        removed["subword marks"] += text.count("▁")
        text = text.replace(" ", _GONE).replace("▁", " ")
    return text, dict(+removed)


def _mask(found: re.Match[str]) -> str:
    around = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    parts_words = found[0].endswith(">") and all(side.strip().strip(_GONE) for side in around)
    return (" " * parts_words).ljust(len(found[0]), _GONE)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.DOTALL | re.IGNORECASE)
