"""Asking an OpenAI-compatible server. Each reply is cached by its whole request as soon as it comes."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import msgspec

from tacbench.errors import SecretInSetting, TacbenchError, Unavailable
from tacbench.llm.replies import FILTERED, Reply
from tacbench.support.cache import ContentCache
from tacbench.support.progress import progress

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
SHORTEST_SECRET = 12  # characters; a shorter key is a placeholder, and may well be a word of an answer
LONGEST_QUOTE = 300

_ADDRESS = re.compile(r"https?://(\[[\da-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/[^\s?#@]*)?")
_VARIABLE = re.compile(r"[A-Z_][A-Z\d_]*")
_TOO_LONG = re.compile(
    r"context.(length|size|window)|(prompt|input) is too long|too many tokens", re.IGNORECASE
)


def check_access(base_url: str | None, api_key_env: str | None) -> None:
    """The messages do not repeat the values, which may hold a secret."""
    if base_url and not _ADDRESS.fullmatch(base_url):
        raise SecretInSetting(
            "base_url must be like http://127.0.0.1:8080/v1, with no user, password or query, since it is "
            "stored with each run; put a key in the environment variable OPENAI_API_KEY"
        )
    if api_key_env and not _VARIABLE.fullmatch(api_key_env):
        raise SecretInSetting("api_key_env must name an environment variable, in capitals, and be no key")


@dataclass
class Server:
    base_url: str
    api_key_env: str | None
    concurrency: int
    timeout: float
    retries: int
    gives_logprobs = True  # until it refuses them

    def __post_init__(self) -> None:
        if not find_spec("openai"):
            raise Unavailable('llm needs an extra; run pip install ".[llm]" in the tacbench folder')

    def replies(self, requests: Sequence[Mapping[str, Any]]) -> tuple[list[Reply], list[int]]:
        """A reply to each request, and the places of the distinct ones."""
        cache = ContentCache("llm-1", Reply)
        keys = [json.dumps([self.base_url.rstrip("/"), request], sort_keys=True) for request in requests]
        places = {key: place for place, key in enumerate(keys)}
        found = cache.load(list(places))
        if new := {key: requests[place] for key, place in places.items() if key not in found}:
            found |= self._ask_all(new, cache)
        return [found[key] for key in keys], list(places.values())

    def _ask_all(
        self, requests: Mapping[str, Mapping[str, Any]], cache: ContentCache[Reply]
    ) -> dict[str, Reply]:
        def ask_and_keep(key: str) -> tuple[str, Reply]:
            reply = self._ask(client, requests[key])
            cache.save({key: reply})
            return key, reply

        with self._client() as client:
            pool = ThreadPoolExecutor(self.concurrency)
            try:
                done = as_completed([pool.submit(ask_and_keep, key) for key in requests])
                return dict(each.result() for each in progress(done, "llm", "request", len(requests)))
            finally:
                pool.shutdown(cancel_futures=True)  # those under way are paid for, so they are still kept

    def _client(self) -> Any:
        import openai

        if not (self._key.isascii() and self._key.isprintable()):
            raise TacbenchError(f"{self.api_key_env} holds a character that no key has; set it again")
        # Texts and the key go to the named server alone: not where it redirects, nor to a proxy on the way
        # to this very machine.
        is_local = urlsplit(self.base_url).hostname in THIS_MACHINE
        return openai.OpenAI(
            base_url=self.base_url,
            api_key=self._key or "none",  # with no value, the client would look for OPENAI_API_KEY
            timeout=self.timeout,
            max_retries=self.retries,
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_local),
        )

    def _ask(self, client: Any, request: Mapping[str, Any]) -> Reply:
        import openai

        body = {key: value for key, value in request.items() if self.gives_logprobs or "logprobs" not in key}
        try:
            response = client.chat.completions.with_raw_response.create(
                model=body["model"], messages=body["messages"], extra_body=body
            )
            # Unlike msgspec, json reads the -Infinity that some servers give as a log probability.
            return msgspec.convert(json.loads(self._without_key(response.text)), Reply)
        except openai.APIStatusError as error:
            if error.code == "content_filter":
                return FILTERED
            if "logprobs" in body and error.status_code != 429 and "logprob" in error.message.lower():
                self.gives_logprobs = False
                return self._ask(client, request)
            problem = self._refusal(error)
        except openai.APITimeoutError:
            problem = (
                f"did not answer in {self.timeout:g} s; raise system.timeout or lower system.concurrency"
            )
        except openai.APIConnectionError:
            problem = "cannot be reached; check that it is running, and system.base_url"
        except (ValueError, msgspec.ValidationError):
            problem = (
                "sent something other than a chat completion; check system.base_url, which often ends in /v1"
            )
        raise TacbenchError(f"the server at {self.base_url} {problem}. The answers so far are kept")

    def _refusal(self, error: Any) -> str:
        status = error.status_code
        if status == 401:  # its message may quote a part of the key
            return (
                f"wants another key (401); put one in {self.api_key_env or 'the variable system.api_key_env'}"
            )
        message = str(error.body.get("message", error.body) if isinstance(error.body, dict) else error.body)
        if status == 429:
            remedy = "wait, or lower system.concurrency"
        elif _TOO_LONG.search(message):
            remedy = "give the model a longer context, or cut the texts with system.max_input_words"
        else:
            remedy = (
                "try again later" if status >= 500 else "check system.base_url, system.model and the settings"
            )
        message = message.replace(self._key, "[key]") if self._key else message
        quoted = " ".join("".join(c if c.isprintable() else " " for c in message).split())[:LONGEST_QUOTE]
        return f"answered {status} ({quoted or 'no reason given'}); {remedy}"

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= SHORTEST_SECRET else text

    @property
    def _key(self) -> str:
        return os.environ.get(self.api_key_env or "", "").strip()
