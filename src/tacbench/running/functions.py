"""A user's plain function as a system."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import update_wrapper
from numbers import Real
from typing import Any, Self

from data_readers.formats.labels import MEANINGS, spelling
from tacbench.errors import TacbenchError, one_line_error, unknown
from tacbench.model import Judgement, Label, Pair, PairId, Summary, Topic
from tacbench.support.calls import check_order, listed, named_columns, parameters
from tacbench.support.progress import progress

HYPOTHESIS_NAMES = ("hypothesis", "hypotheses", "hyp", "h", "claim")


class Batched:
    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function, updated=())
        self.function = function

    def __call__(self, *lists: Any, **settings: Any) -> Any:
        return self.function(*lists, **settings)


def batched(function: Callable[[list[str], list[str]], Any]) -> Batched:
    """Marks an entailment function that takes a list of texts and one of hypotheses, and answers for each."""
    return Batched(function)


@dataclass(frozen=True)
class FunctionSystem:
    """`f(text, hypothesis)` returns a score or a label, and `f(documents, query)` a summary."""

    function: Callable[..., Any]
    name: str
    label_meanings: Mapping[str, Label | None] = field(default_factory=dict)  # the corpus's
    settings: Mapping[str, Any] = field(default_factory=dict)  # its keyword arguments

    def __call__(self, *arguments: object, **cells: object) -> Any:
        return self.function(*arguments, **cells, **self.settings)

    def with_settings(self, changes: Mapping[str, Any]) -> Self:
        own = list(parameters(self.function).values())
        known = [each.name for each in own[2:]]
        takes_any = any(each.kind is each.VAR_KEYWORD for each in own)
        if not takes_any and (strangers := [key for key in changes if key not in known]):
            raise unknown(f"setting of {self.name}:", strangers[0], [*known, "threshold"])
        return replace(self, settings={**self.settings, **changes})

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        check_order(self.function, "f(text, hypothesis)", HYPOTHESIS_NAMES)
        columns = self._columns([pair.topic for pair in pairs])
        if isinstance(self.function, Batched):
            answers = self._batch(pairs, columns)
        else:
            shown = enumerate(progress(pairs, self.name, "pair"))
            answers = [self._call(pair, pair.written, columns, row) for row, pair in shown]
        answers = list(map(_lone_value, answers))
        # Where the corpus numbers its labels, a whole number is one of them.
        numbered = any(map(str.isdigit, self.label_meanings))
        if numbered and {int, float} <= set(kinds := [*map(type, answers)]):
            problem = "that may be a label, but other answers are scores; return each score as a float"
            raise _misfit(pairs[kinds.index(int)], answers[kinds.index(int)], problem)
        return [self._judgement(answer, pair, numbered) for answer, pair in zip(answers, pairs, strict=True)]

    def summarize(self, topic: Topic) -> Summary:
        if isinstance(self.function, Batched):
            raise TacbenchError("batched is for entailment; write a summarizer as f(documents, query)")
        check_order(self.function, "f(documents, query)", ["query", "question"])
        documents = [document.text for document in topic.as_written().documents]
        summary = self._call(topic, (documents, topic.query), self._columns([topic]), 0)
        if isinstance(summary, list | tuple) and all(isinstance(line, str) for line in summary):
            summary = "\n".join(summary)
        if not isinstance(summary, str | Summary):
            raise _misfit(topic, summary, "return the summary as a string")
        return Summary.of_text(summary) if isinstance(summary, str) else summary

    def check_scores(self, scores: Iterable[float]) -> None:
        """Of a whole split. Numbers such as `np.round` and `argmax` give may be meant as labels."""
        values = set(scores)
        labels = {float(key): label for key, label in self.label_meanings.items() if key.isdigit()}
        agree = values == {0, 1} and labels.get(1) is Label.ENTAILMENT  # whichever they are
        if len(values) > 1 and not agree and (values <= labels.keys() if labels else values == {0, 1, 2}):
            numbers = ", ".join(str(int(value)) for value in sorted(values))
            raise TacbenchError(
                f"it returned only {numbers}, which could be labels or scores; return labels as words"
                f"{' or as ints' if labels else ''}, and scores as True and False, or halved"
            )

    def _columns(self, topics: Sequence[Topic]) -> dict[str, list[str]]:
        return named_columns(self.function, 2, self.settings, [{**t.tags, **t.columns} for t in topics])

    def _call(self, item: Pair | Topic, given: Sequence[Any], columns: dict[str, list[str]], row: int) -> Any:
        try:
            return self(*given, **{name: cells[row] for name, cells in columns.items()})
        except Exception as error:
            raise one_line_error(error, f"on {_named(item)}") from error

    def _batch(self, pairs: Sequence[Pair], columns: dict[str, list[str]]) -> list[Any]:
        where = f"on the {len(pairs):,} pairs from {_named(pairs[0])} to {_named(pairs[-1])}"
        try:
            answers = listed(self(*map(list, zip(*(pair.written for pair in pairs), strict=True)), **columns))
        except Exception as error:
            raise one_line_error(error, where) from error
        if len(answers) != len(pairs):
            raise TacbenchError(f"{where} it returned {len(answers):,} answers; return one for each")
        return answers

    def _judgement(self, answer: Any, pair: Pair, numbered: bool) -> Judgement:
        if isinstance(answer, Judgement):
            return answer
        if isinstance(answer, str | bool) or (numbered and isinstance(answer, int)):
            if not (label := {**MEANINGS, **self.label_meanings}.get(spelling(answer))):
                raise _misfit(pair, answer, f"return a score as a float, or one of {', '.join(Label)}")
            return Judgement(float(label is Label.ENTAILMENT), label)
        if not isinstance(answer, Real) or not math.isfinite(answer):
            raise _misfit(pair, answer, "return a finite score, a label, True or False")
        return Judgement(float(answer))


def _lone_value(answer: Any) -> Any:
    """An array or a tensor of any shape that holds one value stands for that value."""
    return answer.item() if hasattr(answer, "shape") and math.prod(answer.shape) == 1 else answer


def _misfit(item: Pair | Topic, answer: object, remedy: str) -> TacbenchError:
    return TacbenchError(f"on {_named(item)} it returned {repr(answer)[:60]}; {remedy}")


def _named(item: Pair | Topic) -> str:
    if isinstance(item, Topic):
        return f"topic {item.id}"
    return f"pair {item.id.topic if item.id == PairId.of_pair(item.id.topic) else '/'.join(item.id)}"
