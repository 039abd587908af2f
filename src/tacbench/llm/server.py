"""Asking an OpenAI-compatible server. Each answer is cached by its whole request as soon as it comes."""

import json
import logging
import random
import re
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from tacbench.errors import TacbenchError
from tacbench.llm.access import Access
from tacbench.llm.faults import Fault, read_reply
from tacbench.llm.replies import Reply
from tacbench.support.cache import ContentCache
from tacbench.support.progress import progress

if TYPE_CHECKING:
    from requests import Session

Request: TypeAlias = Mapping[str, Any]

BYTES_A_TOKEN = 4
LONGEST_WAIT = 60  # seconds
SILENT_RETRIES = 2  # of a server that has not answered at all, whose address may be mistyped

_log = logging.getLogger("tacbench")


@dataclass
class Server:
    """`seed` and `revision` tell apart the answers to one request."""

    access: Access
    seed: int
    revision: str | int | None
    concurrency: int
    timeout: float
    retries: int

    def __post_init__(self) -> None:
        self.cache = ContentCache("llm-1", Reply)
        self.lowered: dict[str, int | None] = {}  # fields that it rejected; None leaves one out
        self.answered, self.has_responded, self.has_waited, self.is_stopped = 0, False, False, False

    def replies(self, requests: Sequence[Request]) -> tuple[list[Reply], list[int]]:
        """A reply to each request, and the places of the distinct ones."""
        keys, found, new = self._looked_up(requests)
        if new:
            _log.warning(
                f"Asking {requests[0]['model']} at {self.access.base_url}: {len(new):,} request"
                f"{'s' * (len(new) > 1)} with about {sum(map(_tokens, new.values())):,} input tokens"
                + f"; the cache has {len(found):,} more"
                * bool(found)
            )
            found |= self._ask_all(new)
        return [found[key] for key in keys], list({key: place for place, key in enumerate(keys)}.values())

    def planned(self, requests: Sequence[Request]) -> dict[str, int]:
        *_, new = self._looked_up(requests)
        return {key: _tokens(request) for key, request in new.items()}

    def _looked_up(
        self, requests: Sequence[Request]
    ) -> tuple[list[str], dict[str, Reply], dict[str, Request]]:
        """Each request's key, the replies that are cached, and the requests that have none."""
        sample = [self.seed, str(self.revision)] if self.seed or self.revision is not None else []
        address = self.access.base_url.rstrip("/")
        keys = [json.dumps([address, request, *sample], sort_keys=True) for request in requests]
        # Release 0.2.0 cached failures too.
        found = {key: reply for key, reply in self.cache.load(keys).items() if not reply.is_failure}
        return keys, found, {key: it for key, it in zip(keys, requests, strict=True) if key not in found}

    def _ask_all(self, requests: Mapping[str, Request]) -> dict[str, Reply]:
        def ask_and_keep(key: str) -> tuple[str, Reply]:
            reply = self._ask(session, {"seed": self.seed, **requests[key]})
            self.cache.save({key: reply})
            return key, reply

        with self._session() as session:
            pool = ThreadPoolExecutor(self.concurrency)
            try:
                done = as_completed([pool.submit(ask_and_keep, key) for key in requests])
                return dict(each.result() for each in progress(done, "llm", "request", len(requests)))
            finally:
                self.is_stopped = True
                pool.shutdown(cancel_futures=True)  # those under way are paid for, so they are still kept

    def _session(self) -> "Session":
        import requests

        session = requests.Session()
        session.headers.update(self.access.headers())
        session.auth = lambda request: request  # or a password in ~/.netrc would take the key's place
        session.trust_env = not self.access.is_local  # no proxy on the way to this very machine
        session.mount(self.access.base_url, requests.adapters.HTTPAdapter(pool_maxsize=self.concurrency))
        return session

    def _ask(self, session: "Session", request: Request) -> Reply:
        failures = 0
        while True:
            body = {name: self.lowered.get(name, value) for name, value in request.items()}
            body = {name: value for name, value in body.items() if value is not None}
            answered, wait = self.answered, None
            try:
                status, text, wait = self._post(session, body)
                reply = read_reply(status, self.access.without_key(text), self.access)
            except Fault as fault:
                if self._lowers(body, fault):
                    continue
                most = self.retries if self.has_responded else min(self.retries, SILENT_RETRIES)
                if fault.may_pass and failures < most:
                    self._wait(2**failures * random.uniform(1, 1.25) if wait is None else wait, fault)
                    # While others get through, a quota is merely shared.
                    failures += fault.status != 429 or self.answered == answered
                    if not self.is_stopped:
                        continue
                problem = f"the server at {self.access.base_url} {fault.problem}. The answers so far are kept"
                raise TacbenchError(problem) from None
            self.answered += 1
            return reply

    def _post(self, session: "Session", body: Request) -> tuple[int, str, float | None]:
        """The status, the body, and the seconds that the server asks us to wait."""
        import requests

        url = f"{self.access.base_url.rstrip('/')}/chat/completions"
        try:  # texts and the key go to the named server alone, not where it redirects
            with session.post(
                url, json=body, timeout=self.timeout, allow_redirects=False, stream=True
            ) as sent:
                self.has_responded = True
                return sent.status_code, sent.content.decode(errors="replace"), _retry_after(sent.headers)
        except requests.ReadTimeout:
            problem = (
                f"did not answer in {self.timeout:g} s; raise system.timeout or lower system.concurrency"
            )
        except requests.RequestException as error:
            problem = f"cannot be reached ({type(error).__name__}); check that it runs, and system.base_url"
            problem = "broke off the connection; try again later" if self.has_responded else problem
        raise Fault(problem, may_pass=True)

    def _lowers(self, body: Request, fault: Fault) -> bool:
        """Whether the fault names a field that the answer can do without, or with less of."""
        message = "" if fault.status == 429 else fault.message.lower()
        if "logprobs" in body and "logprob" in message:
            numbers = map(int, re.findall(r"\b\d{1,2}\b", message))
            most = max((n for n in numbers if 1 < n < body.get("top_logprobs", 0)), default=None)
            self.lowered |= {"top_logprobs": most} if most else dict.fromkeys(["logprobs", "top_logprobs"])
            return True
        if "seed" in body and fault.status in (400, 422) and re.search(r"\bseed\b", message):
            self.lowered["seed"] = None
            return True
        return False

    def _wait(self, seconds: float, fault: Fault) -> None:
        if seconds > 5 and not self.has_waited:
            self.has_waited = True
            _log.warning("Waiting to ask again, as the server %s", fault.problem.rpartition(";")[0])
        left = min(seconds, LONGEST_WAIT)
        while left > 0 and not self.is_stopped:  # in steps, so that an interruption need not wait
            time.sleep(min(left, 1))
            left -= 1


def _tokens(request: Request) -> int:
    return sum(len(turn["content"].encode(errors="replace")) for turn in request["messages"]) // BYTES_A_TOKEN


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("Retry-After-Ms", 0.001), ("Retry-After", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "")):
            return float(value) * unit
    return None
