"""Telling a server's answer from its faults, and a fault that may pass from one that will not."""

import json
import re
from dataclasses import dataclass
from typing import Any

import msgspec

from tacbench.llm.access import Access
from tacbench.llm.replies import FILTERED, Reply

LONGEST_QUOTE = 300
PASSING = (200, 408, 409, 429)  # the statuses of errors that may pass, besides all from 500

_FILTER = re.compile(r"(?i)content[ _](filter|policy|exists risk)|moderation|flagged|data_inspection")
_TOO_LONG = re.compile(r"(?i)context.(length|size|window)|(prompt|input) is too long|too many tokens")
_FOR_REASONING = re.compile(r"(?is)(?=.*(unsupported|not support)).*\b(max_tokens|temperature)\b")


@dataclass
class Fault(Exception):
    problem: str  # follows "the server"
    may_pass: bool
    status: int = 0  # none if no answer came
    message: str = ""  # the server's own


def read_reply(status: int, text: str, access: Access) -> Reply:
    """A filtered text is an answer. Anything else that is not the model's raises `Fault`."""
    try:
        body = json.loads(text)  # unlike msgspec, it reads the -Infinity that some give as a log probability
    except (ValueError, RecursionError):
        body = text
    if (error := _error_in(body)) or status != 200:
        fields = error if isinstance(error, dict) else {}
        code, message = str(fields.get("code")), str(fields.get("message") or error or body)
        status = int(code) if status == 200 and re.fullmatch(r"[45]\d\d", code) else status
        if status in (200, 400, 403, 451) and _FILTER.search(f"{code} {message[:LONGEST_QUOTE]}"):
            return FILTERED
        raise _fault(status, code, access.without_key(message, shortest=1), access)
    try:
        reply = msgspec.convert(body, Reply)
    except msgspec.ValidationError:
        is_cut = isinstance(body, str) and body.lstrip()[:1] in ("", "{")
        if is_cut or (isinstance(body, dict) and "choices" in body and not body["choices"]):
            raise Fault("sent only a part of its reply; try again later", True, status) from None
        problem = (
            "sent something other than a chat completion; check system.base_url, which often ends in /v1"
        )
        raise Fault(problem, False, status) from None
    if reply.is_failure:
        raise Fault(f"broke off its answer ({_quoted(reply.ending)}); try again later", True, status)
    return reply


def _error_in(body: Any) -> Any:
    """Gemini puts its error in a list, and OpenRouter may put one in a choice."""
    match body:
        case {"error": error} | [{"error": error}] if error:
            return error
        case {"choices": [{"error": error}]}:
            return error
    return None


def _fault(status: int, code: str, message: str, access: Access) -> Fault:
    may_pass = (status in PASSING or status >= 500) and code != "insufficient_quota"
    quoted = f" ({_quoted(message)})"
    if status == 401:
        quoted = ""  # it may hold a part of the key
        remedy = "put its key in an environment variable, and name that with system.api_key_env=NAME"
        remedy = f"put its key in {access.variable}" if access.variable else remedy
    elif status == 429:
        remedy = "wait, or lower system.concurrency" if may_pass else "see to your account's quota"
    elif _TOO_LONG.search(message):
        may_pass, remedy = (
            False,
            "give the model a longer context, or cut the texts with system.max_input_words",
        )
    elif not may_pass and _FOR_REASONING.match(message[:LONGEST_QUOTE]):
        remedy = (
            "for a reasoning model give system.temperature=null system.max_tokens=null, and any limit as "
            "'system.extra_body={max_completion_tokens:4000}'"
        )
    else:
        remedy = "try again later" if may_pass else "check system.base_url, system.model and the settings"
    return Fault(f"answered {status}{quoted}; {remedy}", may_pass, status, message)


def _quoted(message: str) -> str:
    shown = "".join(each if each.isprintable() else " " for each in message)
    return " ".join(shown.split())[:LONGEST_QUOTE] or "no reason given"
