"""One text and one hypothesis."""

from bisect import bisect
from pathlib import Path
from typing import Any

from tacbench.api.arguments import as_system
from tacbench.api.loading import named
from tacbench.errors import TacbenchError
from tacbench.model import EntailmentSystem, Judgement, Label, Task, Topic
from tacbench.running.plugins import is_built_in, is_plugin
from tacbench.running.recipe import Recipe, Threshold
from tacbench.running.shards import Learning, learning
from tacbench.running.workers import built_for
from tacbench.text.lists import table
from tacbench.tuning.scores import LADDER

DEFAULT_SYSTEM = "uaic"
THRESHOLDS: dict[str, float] = table(Path(__file__).with_name("thresholds.toml"))
PROBABILITIES = ("nli", "grounded_nli")  # their thresholds were not tuned, so they hold for any settings


def entail(
    text: str, hypothesis: str, system: Any = DEFAULT_SYSTEM, threshold: Threshold = None
) -> Judgement:
    """The system's score, its label and its evidence.

    A score becomes a label at `threshold`. By default that is the system's own, such as `tune` gives it,
    or else the one that was tuned on the RTE dev sets, which holds only for its default settings.
    """
    recipe = as_system(system)
    recipe = recipe if threshold is None else recipe.replace({"threshold": threshold})
    return labelled(unlabelled(text, hypothesis, recipe), recipe)


def unlabelled(text: str, hypothesis: str, recipe: Recipe) -> Judgement:
    """It has a label only if the system forces one."""
    if not all(isinstance(each, str) and any(map(str.isalnum, each)) for each in (text, hypothesis)):
        raise TacbenchError("give a text and a hypothesis, each a string with words in it")
    recipe = recipe.for_thresholds() if recipe.thresholds else recipe
    system = built_for(recipe, Task.PAIRS if len(recipe.thresholds) == 1 else Task.THREE_WAY)
    if not isinstance(system, EntailmentSystem):
        raise TacbenchError(f"{recipe.name} is no entailment system; `tacbench list` shows those that are")
    if recipe.is_storable and learning(system) is Learning.REQUIRED:
        raise TacbenchError(f"{recipe.name} learns from labelled pairs; choose from {', '.join(THRESHOLDS)}")
    (judgement,) = system.judge(list(Topic.of_pair("1", text, hypothesis).pairs()))
    if judgement is None:
        raise TacbenchError(f"{recipe.name} gave no answer that could be read; try another prompt or model")
    return judgement


def labelled(judgement: Judgement, recipe: Recipe) -> Judgement:
    if judgement.label:
        return judgement
    if not (cuts := thresholds_of(recipe)):
        remedy = "give threshold= (system.threshold= on the command line), which `tune` finds"
        if (name := _built_in_name(recipe)) in THRESHOLDS:
            problem = f"{name}'s threshold of {THRESHOLDS[name]} was tuned for its default settings"
            raise TacbenchError(f"{problem}, not for these; {remedy}")
        raise TacbenchError(
            f"{recipe.name} has no default threshold; {remedy}, or choose from {', '.join(THRESHOLDS)}"
        )
    labels = LADDER if cuts[1:] else (Label.NO_ENTAILMENT, Label.ENTAILMENT)
    return judgement._replace(label=labels[bisect(cuts, judgement.score)])


def thresholds_of(recipe: Recipe) -> list[float]:
    if recipe.thresholds or (name := _built_in_name(recipe)) not in THRESHOLDS:
        return recipe.thresholds
    return [THRESHOLDS[name]] if name in PROBABILITIES or _has_defaults(recipe.build(), name) else []


def _has_defaults(system: object, name: str) -> bool:
    """A config named after its class has that class's defaults, which are quicker to get."""
    is_plain = type(system).__name__.lower() == name.replace("_", "")
    return system == (type(system)() if is_plain else named("system", name).build())


def _built_in_name(recipe: Recipe) -> str:
    is_ours = not is_plugin(recipe.target) if isinstance(recipe.target, str) else is_built_in(recipe.target)
    return recipe.name.partition(" ")[0] if is_ours else ""
