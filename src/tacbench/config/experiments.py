"""From a composed config to the arguments of `compare`."""

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, TypeAlias, get_args, get_origin

from msgspec import Meta

from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation.ablation import ablated
from tacbench.evaluation.options import INTERNAL, Options
from tacbench.evaluation.variants import Role, Variant, settings_text
from tacbench.model import Corpus, Task
from tacbench.running import plugins
from tacbench.running.recipe import Recipe, Threshold
from tacbench.support.settings import checked, plain_hints
from tacbench.tuning.objective import Tuning

Lookup: TypeAlias = Callable[[str, str], Recipe]  # a config, by its group and its name

GROUPS = ("system", "corpus", "scorer", "retrieval")
ROW_KEYS = ("system", "systems", "retrieval", "ablate")  # swept, these make rows and not tables
TUNING = [each.name for each in fields(Tuning)]
OPTIONS = {name: hint for name, hint in plain_hints(Options).items() if name not in (*TUNING, *INTERNAL)}
TYPES: dict[str, Any] = {
    **OPTIONS,
    **dict.fromkeys([*GROUPS, "tuning"], dict[str, Any]),
    **dict.fromkeys(["named_variants", "write_runs"], bool),
    **dict.fromkeys(["systems", "saved", "also"], tuple[str, ...]),
    "out": str | None,
    "ablate": bool | str,
    "baselines": bool | tuple[str, ...],
    "variants": dict[str, dict[str, Any] | None],
    "grid": dict[str, Annotated[list[Any], Meta(min_length=1)]],
}


@dataclass(frozen=True)
class Job:
    """One composition of the config."""

    config: dict[str, Any]  # checked
    experiment: str | None  # the name of that file
    swept: dict[str, Any]  # its values in a sweep, by the keys as typed
    written: dict[str, Any]  # the config with its interpolations


@dataclass(frozen=True)
class Experiment:
    variants: tuple[Variant, ...]
    saved: tuple[Path, ...]  # stored runs and run files
    corpus: Recipe
    scorers: tuple[Recipe | None, ...]  # None: the usual one for the corpus's task
    options: Options
    out: Path
    write_runs: bool
    declared: frozenset[str] = frozenset()  # the names under `variants`
    usual: Lookup | None = None  # finds the usual baselines, if those are wanted
    saved_threshold: Threshold = None
    tunes: bool = False

    def read_corpus(self) -> Corpus:
        swept = {key.removeprefix("corpus."): value for key, value in self.options.swept.items()}
        return corpus_of(self.corpus, settings_text(swept))

    def rows_on(self, corpus: Corpus) -> list[Variant]:
        """A declared variant runs on the corpora of its own task, and the usual baselines depend on it."""
        other = "entailment" if corpus.task is Task.SUMMARIZATION else "summarization"
        left_out = [
            r for r in self.variants if (r.family or r.name) in self.declared and r.system.kind == other
        ]
        rows = [row for row in self.variants if row not in left_out] or [*self.variants]
        if self.usual and rows:
            names = usual_baselines(corpus, self.options.splits)
            rows += [Variant(name, self.usual("system", name), role=Role.BASELINE) for name in names]
        settings = {} if self.saved_threshold is None else {"threshold": self.saved_threshold}
        return [*arranged(rows), *(Variant("", path, settings) for path in self.saved)]


def usual_baselines(corpus: Corpus, splits: Collection[str]) -> list[str]:
    """Each task's plainest, and its strongest simple one. Unlabelled data needs none."""
    topics = [
        t for name, split in corpus.splits.items() if name in splits and split.gold for t in split.topics
    ]
    if not topics:
        return []
    if corpus.task is Task.SUMMARIZATION:
        return ["lead", "first_sentences", "lexrank", *["query_match"] * any(topic.query for topic in topics)]
    return ["overlap", *["weighted_overlap"] * all(topic.language == "english" for topic in topics)]


def corpus_of(recipe: Recipe, swept: str = "") -> Corpus:
    corpus = recipe.build()
    if not isinstance(corpus, Corpus):
        raise TacbenchError(
            f"{recipe.target} returned a {type(corpus).__name__}; return a tacbench.model.Corpus"
        )
    name, notes = f"{recipe.name} {swept}".strip(), (*recipe.notes, *corpus.notes)
    return replace(corpus, name=name, about=recipe.about, notes=notes, config=recipe.to_json())


def checked_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """With a recipe for each group. Hydra lets `+` add any key, so a misspelt one is caught here."""
    found = {key: _checked(key, value) for key, value in config.items()}
    found |= {group: Recipe.from_json(found[group]) for group in GROUPS if group in found}
    recipes = (part for group in GROUPS if group in found for part in found[group].parts)
    plugins.refresh(recipe.target for recipe in recipes if recipe.target)
    if "corpus" in found:
        found["corpus"] = with_encoding(found["corpus"], found["encoding"])
    return found


def with_encoding(corpus: Recipe, encoding: str | None) -> Recipe:
    """A named corpus knows the encodings of its own files, and has no such setting."""
    if encoding and "encoding" in inspect.signature(plugins.resolve(corpus.target)).parameters:
        return corpus.replace({"encoding": corpus.setting("encoding") or encoding})
    return corpus


def experiment_of(job: Job, command: str, lookup: Lookup) -> Experiment:
    config = job.config
    if "corpus" not in config:
        raise TacbenchError("name a corpus, as in corpus=sample_rte5; `tacbench list` shows them")
    for key in ("out", "runs_dir"):
        folder = Path(config[key] or ".")
        if file := next(filter(Path.is_file, (folder, *folder.parents)), None):
            raise bad_input(file, None, f"is a file, where a folder is needed; change {key}=")
    rows = _rows(config, job.swept, lookup)
    if not (rows or config["saved"] or config["submissions"]):
        raise TacbenchError("name a system, as in system=overlap; `tacbench list` shows them")
    if strangers := [key for key in config["tuning"] if key not in TUNING]:
        raise unknown("setting of tuning:", strangers[0], TUNING)
    name = job.experiment or "_".join(filter(None, (config["system"].name, config["corpus"].name)))
    options = {key: config[key] for key in OPTIONS} | config["tuning"] | {"title": config["title"] or name}
    of_table = {k: v for k, v in job.swept.items() if k != "corpus" and k.partition(".")[0] not in ROW_KEYS}
    return Experiment(
        rows,
        tuple(map(Path, config["saved"])),
        config["corpus"],
        (config.get("scorer"), *(lookup("scorer", other) for other in config["also"])),
        Options(**options, command=command, swept=of_table),
        Path(config["out"] or f"reports/{name}"),
        config["write_runs"],
        frozenset(config["variants"]),
        lookup if config["baselines"] is True else None,
        None if config["system"].target else config["system"].threshold,
    )


def arranged(rows: Sequence[Variant]) -> tuple[Variant, ...]:
    """Each name once, and the baselines last."""
    distinct: dict[str, Variant] = {}
    for row in sorted(rows, key=lambda row: row.role is Role.BASELINE):
        distinct.setdefault(row.name, row)
    return tuple(distinct.values())


def _checked(key: str, value: object) -> Any:
    if key not in TYPES:
        raise unknown("setting", key, TYPES)
    names = value if key == "variants" and isinstance(value, dict) else ()
    if misread := [name for name in names if not isinstance(name, str)]:
        raise TacbenchError(f"YAML reads a name under `variants` as {misread[0]!r}; put the name in quotes")
    takes_list = any(get_origin(hint) is tuple for hint in (TYPES[key], *get_args(TYPES[key])))
    return checked(key, [value] if takes_list and isinstance(value, str) else value, TYPES[key])


def _rows(config: dict[str, Any], swept: Mapping[str, Any], lookup: Lookup) -> tuple[Variant, ...]:
    """Each is named for those of the swept settings that reach it."""
    named = [Variant(name, lookup("system", name)) for name in config["systems"]]
    apart = {
        *config["systems"],
        *(name for name, own in config["variants"].items() if own and "system" in own),
    }
    rows = []
    for number, row in enumerate([*_own_rows(config, lookup), *named]):
        if "retrieval" in config:
            row = replace(row, system=replace(row.system, retrieval=config["retrieval"]))
        is_apart = row.name in apart and (number > 0 or not config["system"].target)
        reach = ("retrieval",) if is_apart else ("retrieval", "system.")
        values = {key: value for key, value in swept.items() if key.startswith(reach)}
        rows.append(row.swept_over(values) if values else row)
    asked = config["baselines"] if isinstance(config["baselines"], tuple) else ()
    return arranged([*rows, *(Variant(name, lookup("system", name), role=Role.BASELINE) for name in asked)])


def _own_rows(config: dict[str, Any], lookup: Lookup) -> Iterator[Variant]:
    """The chosen system with its ablations and named variants, then the experiment's variants."""
    system: Recipe = config["system"]
    declared = [
        _declared(name, changes or {}, system, lookup) for name, changes in config["variants"].items()
    ]
    firsts: dict[str, Variant] = {}  # the first row of each kind of system
    if system.target:
        # A declared variant that changes nothing gives the full system its name.
        name = next((row.name for row in declared if row.system == system), system.name or "system")
        yield firsts.setdefault(system.kind, Variant(name, system))
        if config["grid"]:
            yield Variant(f"{name} tuned", system, grid=config["grid"], role=Role.VARIANT)
        if (mode := str(config["ablate"]).lower()) != "false":
            yield from ablated(name, system, "leave_one_out" if mode == "true" else mode)
        for label, changes in system.variants.items() if config["named_variants"] and not declared else ():
            if (variant := system.replace(changes)) != system:
                yield Variant(f"{name} {label}", variant, role=Role.VARIANT)
    elif system.name:
        raise TacbenchError(
            f"system/{system.name}.yaml has no _target_; add one, as in `_target_: module.Class`"
        )
    elif config["ablate"] or config["grid"]:
        raise TacbenchError("ablate and grid need one system to vary; add system=NAME")
    for row in declared:
        first = firsts.setdefault(row.system.kind, row)
        is_change = row.name != first.name and row.system.name == first.system.name
        yield replace(row, role=Role.ABLATION, against=first.name, change=row.name) if is_change else row


def _declared(name: str, changes: Mapping[str, Any], system: Recipe, lookup: Lookup) -> Variant:
    changes = dict(changes)
    grid = _checked("grid", changes.pop("grid", {}))
    if other := changes.pop("system", None):
        system = lookup("system", other)
    if not system.target:
        raise TacbenchError(f"variant '{name}' has no system; give it `system: NAME`")
    if label := changes.pop("variant", None):
        system = system.variant(label)
    if isinstance(changes.get("retrieval"), str):
        changes["retrieval"] = lookup("retrieval", changes["retrieval"])
    return Variant(name, system.replace(changes), grid=grid, role=Role.SYSTEM if other else Role.VARIANT)
