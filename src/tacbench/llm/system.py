"""A language model as a system."""

import logging
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from tacbench.entailment.retrieval import TopK
from tacbench.errors import TacbenchError, Unavailable
from tacbench.llm.access import Access, check_access
from tacbench.llm.examples import Example, examples_for, in_order_of_use
from tacbench.llm.prompts import Prompts
from tacbench.llm.replies import Reply, Usage
from tacbench.llm.server import Server
from tacbench.llm.verdicts import Verdict, VerdictReader
from tacbench.model import Gold, Judgement, Label, Link, Pair, Summary, Task, Topic
from tacbench.neural.texts import within_limit, written_sentences
from tacbench.support.model_text import cleaned
from tacbench.support.settings import Count, check_settings
from tacbench.support.tallies import Tallying

TOP_LOGPROBS = 10


@dataclass(kw_only=True)
class Llm(Prompts, Tallying):
    """A language model behind an OpenAI-compatible server, for entailment and summaries.

    base_url, model: the server, such as http://127.0.0.1:8080/v1, and its name for the model. No defaults.
    revision: any name for the model's state. A new one asks afresh, where address and name stay the same.
    api_key_env: the environment variable that holds the key. auto: OPENAI_API_KEY for OpenAI, else none.
    system_prompt: the system message; none if empty.
    prompt: about a pair. {choices} says how to answer, with two labels or three. Any other slot is a column.
    answers: the model's words for entailment, for no entailment or contradiction, and for neither.
    summary_prompt: {query} and {history} stand for query_prompt and history_prompt, in a topic that has them.
    max_input_words: the documents' starts share this many words, and the report counts the rest.
    shots: how many examples from train or dev come before each item.
    seed: chooses the examples, and is sent to the model. Each seed is a new sample.
    logprobs: a pair's score is the label's probability, where the server gives that.
    own_labels: the label is the model's answer. If false, and in search tasks, a threshold decides.
    temperature, max_tokens: as the server takes them; not sent if None.
    extra_body: further fields of each request, such as {"top_p": 0.9}.
    concurrency, timeout, retries: the requests at a time, the seconds for each, and its further tries.
    """

    switches: ClassVar[tuple[str, ...]] = ("logprobs",)
    retrieval: ClassVar[TopK] = TopK(k=3, focused=True)
    remote: ClassVar[bool] = True

    base_url: str | None = None
    model: str | None = None
    revision: str | int | None = None
    api_key_env: str | None = "auto"
    shots: Annotated[int, Meta(ge=0)] = 0
    seed: int = 0
    logprobs: bool = True
    own_labels: bool = True
    temperature: Annotated[float, Meta(ge=0)] | None = 0.0
    max_tokens: Count | None = 1024
    extra_body: dict[str, Any] | None = None
    concurrency: Count = 8
    timeout: Annotated[float, Meta(gt=0)] = 120.0
    retries: Annotated[int, Meta(ge=0)] = 7

    def __post_init__(self) -> None:
        check_settings(self)
        check_access(self.base_url, self.api_key_env)
        self.check_prompts()
        if self.seed and (self.extra_body or {}).get("seed") is not None:
            raise TacbenchError("Llm: seed is sent to the model, so extra_body cannot hold another; drop one")
        self._three_way = False
        self._examples: Sequence[Example] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        model = f"{self.model}" + f" (revision {self.revision})" * (self.revision is not None)
        return (f"Language model: {model} at {self.base_url}. Its training data may hold this corpus.",)

    def resources(self) -> dict[str, str]:
        return {"language_model": f"{self.model} at {self._server().access.base_url}"}

    def for_task(self, task: Task) -> "Llm":
        """Only with shots is it a learner, which a zero-shot run would be cross-validated for."""
        system = copy(self)
        if self.shots and not isinstance(self, FewShotLlm):
            system = FewShotLlm(**{each.name: getattr(self, each.name) for each in fields(Llm)})
        system._three_way = task is Task.THREE_WAY
        system.own_labels &= task not in (Task.SEARCH, Task.NOVELTY)
        return system

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement | None]:
        reader = VerdictReader(self.answers, self._three_way)
        replies = self._replies(pairs)
        verdicts = [self._verdict(reply, reader) for reply in replies]
        if unread := [reply.text for reply, verdict in zip(replies, verdicts, strict=True) if not verdict]:
            logging.getLogger("tacbench").warning(
                "%s gave no label for %d of %d pairs; its first such answer starts %r",
                *(self.model, len(unread), len(pairs), unread[0][:100]),
            )
        return [
            verdict and self._judgement(pair, reply, verdict)
            for pair, reply, verdict in zip(pairs, replies, verdicts, strict=True)
        ]

    def summarize(self, topic: Topic) -> Summary:
        return self.summarize_all([topic])[0]

    def summarize_all(self, topics: Sequence[Topic]) -> list[Summary]:
        return list(map(self._summary, topics, self._replies(topics)))

    def planned(self, items: Sequence[Pair | Topic]) -> dict[str, int]:
        return self._server().planned(list(map(self._request, items)))

    def _verdict(self, reply: Reply, reader: VerdictReader) -> Verdict | None:
        if reply.is_refusal or reply.is_cut_off:
            self.tally("refusals" if reply.is_refusal else "answers cut off at max_tokens")
            return None
        verdict = reader.read(reply)
        self.tally("unreadable answers", verdict is None)
        if verdict and self.logprobs and not verdict.has_probabilities:
            self.tally("answers scored without log probabilities")
        return verdict

    def _judgement(self, pair: Pair, reply: Reply, verdict: Verdict) -> Judgement:
        score = verdict.belief.score
        evidence = Link(pair.hypothesis.text, reply.text, "answer", "language model", score)
        return Judgement(score, verdict.label if self.own_labels else None, (evidence,))

    def _summary(self, topic: Topic, reply: Reply) -> Summary:
        if reply.is_refusal:
            self.tally("refusals")
            return Summary(())
        self.tally("answers cut off at max_tokens", reply.is_cut_off)
        self.tally("empty answers", not reply.text)
        for what, count in cleaned(reply.written).removed.items():
            self.tally(f"{what} removed", count)
        return within_limit(written_sentences(reply.text, topic.language), topic, self)

    def _replies(self, items: Sequence[Pair | Topic]) -> list[Reply]:
        requests = list(map(self._request, items))
        replies, distinct = (server := self._server()).replies(requests)
        self.tally(
            "requests without a seed, which the server rejects", server.answered * ("seed" in server.lowered)
        )
        for place in distinct:
            usage = replies[place].usage or Usage()
            self.tally("input tokens", usage.prompt_tokens or 0)
            self.tally("output tokens", usage.completion_tokens or 0)
            self.tally("replies without a count of tokens", usage.prompt_tokens is None)
            # Some servers cut a prompt without an error. No word takes less than a token.
            words = sum(len(message["content"].split()) for message in requests[place]["messages"])
            self.tally("prompts that the server seems to have cut", 0 < (usage.prompt_tokens or 0) < words)
        return replies

    def _request(self, item: Pair | Topic) -> dict[str, Any]:
        given: dict[str, Any] = {"temperature": self.temperature, "max_tokens": self.max_tokens}
        if self.logprobs and isinstance(item, Pair):
            given |= {"logprobs": True, "top_logprobs": TOP_LOGPROBS}
        given |= (self.extra_body or {}) | {"model": self.model, "messages": self._messages(item)}
        # A seed of None stays, to keep the server from being sent ours.
        return {key: value for key, value in given.items() if value is not None or key == "seed"}

    def _messages(self, item: Pair | Topic) -> list[dict[str, str]]:
        turns = [("system", self.system_prompt)] if self.system_prompt else []
        for example, answer in examples_for(item, self._examples, self.shots):
            said = self.word_for(answer, self._three_way) if isinstance(answer, Label) else answer
            turns += [("user", self._question(example)[0]), ("assistant", said)]
        question, unread = self._question(item)
        self.tally("source words not read", unread)
        return [{"role": role, "content": content} for role, content in (*turns, ("user", question))]

    def _question(self, item: Pair | Topic) -> tuple[str, int]:
        return self.about_pair(item, self._three_way) if isinstance(item, Pair) else self.about_topic(item)

    def _server(self) -> Server:
        if not (self.base_url and self.model):
            raise Unavailable(
                "llm has no default server, so that no text leaves this machine unasked; "
                "give system.base_url=URL and system.model=NAME"
            )
        return Server(
            Access(self.base_url, self.api_key_env),
            self.seed,
            self.revision,
            self.concurrency,
            self.timeout,
            self.retries,
        )


class FewShotLlm(Llm):
    def fit(self, items: Sequence[Pair | Topic], gold: Gold) -> None:
        self._examples = in_order_of_use(items, gold, self.seed)
