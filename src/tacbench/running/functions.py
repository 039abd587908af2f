"""A user's plain function as a system."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import update_wrapper
from numbers import Integral
from typing import Any

from data_readers.formats.labels import MEANINGS, spelling
from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import Judgement, Label, Pair, PairId, Summary, Topic
from tacbench.support.progress import progress


class Batched:
    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function, updated=())
        self.function = function

    def __call__(self, *lists: Any) -> Any:
        return self.function(*lists)


def batched(function: Callable[[list[str], list[str]], Any]) -> Batched:
    """Marks an entailment function that takes a list of texts and one of hypotheses, and answers for each."""
    return Batched(function)


@dataclass(frozen=True)
class FunctionSystem:
    """`f(text, hypothesis)` returns a score or a label, and `f(documents, query)` a summary."""

    function: Callable[..., Any]
    name: str
    label_meanings: Mapping[str, Label | None] = field(default_factory=dict)  # the corpus's

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        if isinstance(self.function, Batched):
            answers = self._batch(pairs)
        else:
            shown = progress(pairs, self.name, "pair")
            answers = [self._call(pair, pair.text, pair.hypothesis.text) for pair in shown]
        return list(map(self._judgement, answers, pairs))

    def summarize(self, topic: Topic) -> Summary:
        if isinstance(self.function, Batched):
            raise TacbenchError(
                "batched is for entailment; a summarizer takes one topic's documents and query"
            )
        summary = self._call(topic, [document.text for document in topic.documents], topic.query)
        if isinstance(summary, list | tuple) and all(isinstance(line, str) for line in summary):
            summary = "\n".join(summary)
        if not isinstance(summary, str | Summary):
            raise _misfit(topic, summary, "return the summary as a string")
        return Summary.of_text(summary) if isinstance(summary, str) else summary

    def _call(self, item: Pair | Topic, *arguments: object) -> Any:
        try:
            return self.function(*arguments)
        except Exception as error:
            raise one_line_error(error, f"on {_named(item)}") from error

    def _batch(self, pairs: Sequence[Pair]) -> list[Any]:
        where = f"on the {len(pairs):,} pairs from {_named(pairs[0])} to {_named(pairs[-1])}"
        try:
            answers = list(self.function([pair.text for pair in pairs], [p.hypothesis.text for p in pairs]))
        except Exception as error:
            raise one_line_error(error, where) from error
        if len(answers) != len(pairs):
            raise TacbenchError(f"{where} it returned {len(answers):,} answers; return one for each")
        return answers

    def _judgement(self, answer: Any, pair: Pair) -> Judgement:
        if isinstance(answer, Judgement):
            return answer
        if getattr(answer, "shape", None) in ((), (1,)):  # one number from numpy or torch
            answer = answer.item()
        # Where the corpus numbers its labels, a whole number is one of them.
        numbered = isinstance(answer, Integral) and any(map(str.isdigit, self.label_meanings))
        if isinstance(answer, str | bool) or numbered:
            if not (label := {**MEANINGS, **self.label_meanings}.get(spelling(answer))):
                raise _misfit(pair, answer, f"return a score as a float, or one of {', '.join(Label)}")
            return Judgement(float(label is Label.ENTAILMENT), label)
        if not isinstance(answer, int | float) or not math.isfinite(answer):
            raise _misfit(pair, answer, "return a finite score, a label, True or False")
        return Judgement(float(answer))


def _misfit(item: Pair | Topic, answer: object, remedy: str) -> TacbenchError:
    return TacbenchError(f"on {_named(item)} it returned {repr(answer)[:60]}; {remedy}")


def _named(item: Pair | Topic) -> str:
    if isinstance(item, Topic):
        return f"topic {item.id}"
    return f"pair {item.id.topic if item.id == PairId.of_pair(item.id.topic) else '/'.join(item.id)}"
