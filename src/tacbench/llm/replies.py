"""What is kept of a server's reply."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tacbench.support.model_text import cleaned

# Each provider has its own words for why a text ended.
_FAILED = re.compile(r"(?i)error|abort|cancel|timeout|insufficient")
_FILTERED = re.compile(r"(?i)filter|safety|prohibited|recitation|blocklist|sensitive|refusal")
_CUT_OFF = re.compile(r"(?i)length|max_tokens")
_REFUSAL = re.compile(
    r"""[\s*_]* (?![^.\n]*\b(said|says|told|wrote)\b)  # a summary may open with someone else's words
    ((sorry | i['’]?m\ sorry | i\ am\ sorry | i\ apologi[sz]e) \W* (but\ )?)?
    i (\ cannot | \ can['’]t | \ won['’]t | \ will\ not | (\ am|['’]m)\ (unable|not\ able)\ to)
    \ (help | assist | comply | fulfill? | provide | summari[sz]e | answer | do\ that)
    \b (?!\ (but|them|him|her)\b)""",
    re.IGNORECASE | re.VERBOSE,
)


class Alternative(Struct):
    token: str
    logprob: float | None = None  # null stands for minus infinity


class Token(Struct):
    token: str
    logprob: float | None = None
    top_logprobs: list[Alternative] | None = None


class Logprobs(Struct):
    content: list[Token] | None = None


class ContentPart(Struct):
    type: str = "text"
    text: str | None = None


class Message(Struct):
    content: str | list[ContentPart] | None = None
    refusal: str | None = None


class Choice(Struct):
    message: Message | None = None
    finish_reason: str | None = None
    logprobs: Logprobs | None = None


class Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Reply(Struct):
    choices: Annotated[list[Choice], Meta(min_length=1)]
    usage: Usage | None = None

    @property
    def written(self) -> str:
        content = self._message.content or ""
        if isinstance(content, str):
            return content
        return "".join(part.text or "" for part in content if part.type == "text")

    @property
    def text(self) -> str:
        return cleaned(self.written).text.strip()

    @property
    def tokens(self) -> list[Token]:
        logprobs = self.choices[0].logprobs
        return (logprobs.content or []) if logprobs else []

    @property
    def ending(self) -> str:
        return self.choices[0].finish_reason or ""

    @property
    def is_failure(self) -> bool:
        """The server's, so that it says nothing of the model."""
        is_blank = not (self.written or (self.ending and self.choices[0].message))
        return bool(_FAILED.search(self.ending)) or (is_blank and not (self.is_refusal or self.is_cut_off))

    @property
    def is_cut_off(self) -> bool:
        return bool(_CUT_OFF.search(self.ending))

    @property
    def is_refusal(self) -> bool:
        return bool(self._message.refusal or _FILTERED.search(self.ending) or _REFUSAL.match(self.text))

    @property
    def _message(self) -> Message:
        return self.choices[0].message or Message()


FILTERED = Reply([Choice(Message(), "content_filter")])
