"""What each output of a classifier means."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Label

LabelMap: TypeAlias = tuple[str, ...] | dict[Any, str] | None

WORDS = {label.value: label for label in Label} | {
    "neutral": Label.UNKNOWN,
    "not_entailment": Label.NO_ENTAILMENT,
}


def class_labels(config: Mapping[str, Any], given: LabelMap, model: str) -> list[Label]:
    """The label of each output, by the user's map or else by the names in the model's config."""
    named = {int(number): str(name) for number, name in (config.get("id2label") or {}).items()}
    names = [named.get(n, f"LABEL_{n}") for n in range(len(named) or config.get("num_labels", 2))]
    labels = _mapped(names, given, model) if given else list(map(_by_name, names))
    if len(labels) == 1:
        if not (given or Label.ENTAILMENT in labels):
            raise TacbenchError(
                f"the NLI model '{model}' has a single output, {names[0]}; if a high one means entailment, "
                "give 'system.labels=[entailment]', and if it means the opposite, [no_entailment]"
            )
        return [*labels, Label.NO_ENTAILMENT if Label.ENTAILMENT in labels else Label.ENTAILMENT]
    if Label.ENTAILMENT not in labels or len(set(labels)) < 2:
        blanks = ",".join(f"{name}:..." for name in names)
        raise TacbenchError(
            f"the NLI model '{model}' has the classes {', '.join(names)}, and entailment must be one of "
            f"two or more; say what each means with 'system.labels={{{blanks}}}', from entailment, "
            "neutral, contradiction and no_entailment, or in id2label in its config.json"
        )
    return labels


def _by_name(name: str) -> Label:
    starts = {"entail": Label.ENTAILMENT, "contradict": Label.CONTRADICTION, "neutral": Label.UNKNOWN}
    found = (label for start, label in starts.items() if name.lower().startswith(start))
    return next(found, Label.NO_ENTAILMENT)


def _mapped(names: list[str], given: tuple[str, ...] | dict[Any, str], model: str) -> list[Label]:
    """A map's keys are the classes' names or their numbers, and a list is in their order."""
    by_number = {str(number): name for number, name in enumerate(names) if str(number) not in names}
    entries = given.items() if isinstance(given, Mapping) else enumerate(given)
    words = {by_number.get(str(key), str(key)): word for key, word in entries}
    if len(given) != len(names) or words.keys() != set(names):
        raise TacbenchError(
            f"labels must give one meaning for each class of the NLI model '{model}': {', '.join(names)}"
        )
    if strangers := [word for word in words.values() if word.lower() not in WORDS]:
        raise unknown("meaning in labels:", strangers[0], WORDS)
    return [WORDS[words[name].lower()] for name in names]
