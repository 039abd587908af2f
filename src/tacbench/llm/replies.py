"""What is kept of a server's reply."""

import re
from typing import Annotated

from msgspec import Meta, Struct

_REFUSAL = re.compile(
    r"""\W* (sorry | i['’]?m\ sorry | i\ am\ sorry | i\ apologi[sz]e)? \W* (but\ )?
    i (\ cannot | \ can['’]t | \ won['’]t | \ will\ not | (\ am|['’]m)\ (unable|not\ able)\ to)
    \ (help | assist | comply | fulfil | provide | summari[sz]e | answer | do\ that)""",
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


class Message(Struct):
    content: str | None = None
    refusal: str | None = None


class Choice(Struct):
    message: Message
    finish_reason: str | None = None
    logprobs: Logprobs | None = None


class Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Reply(Struct):
    choices: Annotated[list[Choice], Meta(min_length=1)]
    usage: Usage | None = None

    @property
    def text(self) -> str:
        return after_thinking(self.choices[0].message.content or "").strip()

    @property
    def tokens(self) -> list[Token]:
        logprobs = self.choices[0].logprobs
        return (logprobs.content or []) if logprobs else []

    @property
    def is_cut_off(self) -> bool:
        return self.choices[0].finish_reason == "length"

    @property
    def is_refusal(self) -> bool:
        choice = self.choices[0]
        return bool(
            choice.message.refusal or choice.finish_reason == "content_filter" or _REFUSAL.match(self.text)
        )


FILTERED = Reply([Choice(Message(), "content_filter")])


def after_thinking(text: str) -> str:
    """Some servers leave a reasoning model's thoughts in its answer."""
    return text.rpartition("</think>")[2].partition("<think>")[0]
