"""How to make a system, a scorer, a retriever or a corpus: a target and its settings."""

import copy
import dataclasses
import inspect
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from tacbench.errors import TacbenchError, unknown
from tacbench.running.functions import FunctionSystem
from tacbench.running.migration import migrated
from tacbench.running.plugins import resolve
from tacbench.support.calls import derives_from, parameters
from tacbench.support.settings import checked, plain_hints, unwrapped

Threshold: TypeAlias = float | tuple[float, float] | None

# The keys of a config that are for the harness, not for the target
DECLARED: dict[str, Any] = {
    **dict.fromkeys(["name", "about", "kind"], str),
    **dict.fromkeys(["notes", "switches"], tuple[str, ...]),
    **dict.fromkeys(["licensed", "sample"], bool),
    "variants": dict[str, dict[str, Any]],
    "threshold": Threshold,
    "retrieval": Any,
}


@dataclass(frozen=True)
class Recipe:
    """`target` is the dotted name of a class or function to call, or else an object to use as it is."""

    target: Any
    settings: Mapping[str, Any] = field(default_factory=dict)  # a value may be a recipe itself
    name: str = ""
    about: str = ""
    kind: str = ""  # entailment or summarization
    notes: tuple[str, ...] = ()
    switches: tuple[str, ...] = ()
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    threshold: Threshold = None
    retrieval: "Recipe | None" = None
    licensed: bool = False
    sample: bool = False

    @classmethod
    def from_json(cls, config: Mapping[str, Any]) -> "Recipe":
        """From the flat form of YAML files and manifests, as any release wrote it."""
        settings = migrated(dict(config))
        return cls(str(settings.pop("_target_", ""))).replace(settings, literal=True)

    @classmethod
    def of(cls, component: Any, name: str) -> "Recipe":
        """For an object from Python. It declares by attributes what a config declares by keys."""
        if made_by := getattr(component, "_recipe", None):
            return dataclasses.replace(made_by, target=component, settings={})
        keys = ("switches", "variants", "threshold", "retrieval")
        return cls(component, name=name).replace({key: getattr(component, key, None) for key in keys})

    def to_json(self) -> dict[str, Any]:
        declared = {key: value for key in DECLARED if (value := getattr(self, key)) != getattr(BLANK, key)}
        flat = {"_target_": self.target, **declared, **self.settings}
        return {key: value.to_json() if isinstance(value, Recipe) else value for key, value in flat.items()}

    @property
    def parts(self) -> Iterator["Recipe"]:
        """This recipe and all those within it."""
        yield self
        for value in (*self.settings.values(), self.retrieval):
            yield from value.parts if isinstance(value, Recipe) else ()

    @property
    def is_storable(self) -> bool:
        """What an object does cannot be told from the outside, so its results are never stored."""
        return all(isinstance(part.target, str) for part in self.parts)

    @property
    def thresholds(self) -> list[float]:
        """Empty if dev is to choose them."""
        given = self.threshold
        return [] if given is None else list(given) if isinstance(given, tuple) else [given]

    @property
    def has_own_labels(self) -> bool:
        target = resolve(self.target) if isinstance(self.target, str) else self.target
        return bool(self.settings.get("own_labels", getattr(target, "own_labels", False)))

    def at(self, thresholds: Sequence[float]) -> "Recipe":
        """A copy with none, one or two thresholds."""
        given = thresholds[0] if len(thresholds) == 1 else thresholds or None
        moved = self.replace({"threshold": given})
        is_function = isinstance(self.target, FunctionSystem)  # whose own argument may mean anything
        return dataclasses.replace(moved, settings=self.settings) if is_function else moved

    def for_thresholds(self) -> "Recipe":
        """The system as it must run for thresholds to decide its labels."""
        return self.replace({"own_labels": False}) if self.has_own_labels else self

    def setting(self, path: str) -> Any:
        """The value at a dotted key, or None."""
        key, _, rest = path.partition(".")
        value = self._value(key)
        if rest and isinstance(value, Mapping):
            return value.get(rest)
        return _as_recipe(value).setting(rest) if rest else value

    def replace(self, changes: Mapping[str, Any], literal: bool = False) -> "Recipe":
        """A copy with new values. Unless they are `literal`, a dotted key or a mapping reaches inside one."""
        recipe = self
        for path, value in changes.items():
            key, _, rest = (path, "", "") if literal else path.partition(".")
            value, old = {rest: value} if rest else unwrapped(value), None if literal else recipe._value(key)
            if isinstance(value, Mapping) and "_target_" in value:
                value = Recipe.from_json(value)
            elif isinstance(value, Mapping) and isinstance(old, Mapping):
                value = {**old, **value}
            elif isinstance(value, Mapping) and _is_component(old):
                value = _as_recipe(old).replace(value)
            recipe = recipe._with(key, _as_recipe(value) if _is_component(value) else value)
        return recipe

    def variant(self, name: str) -> "Recipe":
        """One of its named variants."""
        if name not in self.variants:
            raise unknown(f"variant of {self.name}:", name, self.variants)
        return self.replace(self.variants[name])

    def build(self) -> Any:
        """Calls the target, after checking the names and types of its arguments."""
        arguments = {k: v.build() if isinstance(v, Recipe) else v for k, v in self.settings.items()}
        if not isinstance(self.target, str):
            return _with_attributes(self.target, arguments, self.name) if arguments else self.target
        target = resolve(self.target)
        self._check_arguments(target)
        return target(**arguments)

    def build_for_user(self) -> Any:
        """The object remembers what its config declares, such as a tuned threshold, for `Recipe.of`."""
        component = self.build()
        if hasattr(component, "__dict__"):
            component = copy.copy(component)
            vars(component)["_recipe"] = self
        return component

    def _value(self, key: str) -> Any:
        if key in DECLARED:
            return getattr(self, key)
        attribute = None if isinstance(self.target, str) else getattr(self.target, key, None)
        return self.settings.get(key, attribute)

    def _with(self, key: str, value: Any) -> "Recipe":
        if key not in DECLARED:
            return dataclasses.replace(self, settings={**self.settings, key: value})
        if value is None:
            return dataclasses.replace(self, **{key: getattr(BLANK, key)})
        if key == "threshold":
            return self._with_threshold(checked("system.threshold", value, Threshold))
        if key != "retrieval":
            return dataclasses.replace(self, **{key: checked(key, value, DECLARED[key])})
        if not (isinstance(value, Recipe) or hasattr(value, "retrieve")):
            remedy = "give an object such as TopK(k=10), or retrieval=NAME on the command line"
            raise TacbenchError(f"the retrieval of {self.name or 'a system'} cannot be {value!r}; {remedy}")
        return dataclasses.replace(self, retrieval=_as_recipe(value))

    def _with_threshold(self, value: Threshold) -> "Recipe":
        """An object or a function with a `threshold` of its own may apply it itself, so it gets it too."""
        recipe = dataclasses.replace(self, threshold=value)
        if any(map(math.isnan, recipe.thresholds)):
            raise TacbenchError("system.threshold cannot be nan; give a number")
        if recipe.thresholds != sorted(recipe.thresholds):
            raise TacbenchError(f"system.threshold cannot be {recipe.thresholds}: put the lower one first")
        if isinstance(self.target, FunctionSystem) and "threshold" in parameters(self.target.function):
            return dataclasses.replace(recipe, settings={**self.settings, "threshold": value})
        if "threshold" not in getattr(self.target, "__dict__", ()):
            return recipe
        recipe = recipe if hasattr(self.target, "judge") else self  # a summarizer's is an ordinary setting
        own = {} if value == self.target.threshold else {"threshold": value}
        kept = {key: v for key, v in self.settings.items() if key != "threshold"}
        return dataclasses.replace(recipe, settings=kept | own)

    def _check_arguments(self, target: Any) -> None:
        owner, signature, hints = self.name or target.__name__, inspect.signature(target), plain_hints(target)
        takes_any = any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values())
        for key, value in self.settings.items():
            if key not in signature.parameters and not takes_any:
                raise unknown(f"setting of {owner}:", key, signature.parameters)
            if key in hints and not isinstance(value, Recipe):
                checked(f"{owner}: {key}", value, hints[key])
        try:
            signature.bind(**self.settings)
        except TypeError as error:
            raise TacbenchError(f"{owner}: {error}; set it in the config") from None


BLANK = Recipe("")


def _is_component(value: object) -> bool:
    return isinstance(value, Recipe) or (dataclasses.is_dataclass(value) and not isinstance(value, type))


def _as_recipe(value: Any) -> Recipe:
    return value if isinstance(value, Recipe) else Recipe(value, name=type(value).__name__)


def _with_attributes(component: Any, changes: Mapping[str, Any], name: str) -> Any:
    if isinstance(component, FunctionSystem):
        return component.with_settings(changes)
    is_dataclass = dataclasses.is_dataclass(component)
    known = [each.name for each in dataclasses.fields(component)] if is_dataclass else dir(component)
    if strangers := [key for key in changes if key not in known]:
        raise unknown(f"setting of {name}:", strangers[0], (key for key in known if key[0] != "_"))
    if is_dataclass:
        changed = dataclasses.replace(component, **changes)
    elif stale := [key for key in changes if derives_from(type(component), key)]:
        remedy = f"make an object for each value, as in {type(component).__name__}({stale[0]}=...)"
        raise TacbenchError(f"{name} uses `{stale[0]}` in __init__, so it cannot be changed later; {remedy}")
    else:
        vars(changed := copy.copy(component)).update(changes)
    for key, value in getattr(component, "__dict__", {}).items():
        if isinstance(getattr(type(component), key, None), cached_property):  # it rests on the old settings
            vars(changed).pop(key, None)
        else:  # such as a model that was attached after the object was made
            vars(changed).setdefault(key, value)
    return changed
