"""From a composed config to an experiment's settings and the rows of its table."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from tacbench.config.sweeps import arranged, check_grid_size
from tacbench.errors import TacbenchError, bad_input, unknown
from tacbench.evaluation.ablation import ablations
from tacbench.evaluation.variants import Node, Role, Settings, Tuning, Variant
from tacbench.running.recipe import build, changed, check_value, targets
from tacbench.support.settings import Count

Lookup: TypeAlias = Callable[[str, str], Node]

BASELINES = {"entailment": ["overlap"], "summarization": ["lead", "first_sentences", "lexrank"]}
TYPES: dict[str, Any] = {
    **dict.fromkeys(["system", "corpus", "scorer", "retrieval", "tuning"], dict[str, Any]),
    **dict.fromkeys(["named_variants", "submissions", "write_runs"], bool),
    **dict.fromkeys(["systems", "saved", "splits", "also", "measures"], tuple[str, ...]),
    **dict.fromkeys(["out", "cluster"], str | None),
    **dict.fromkeys(["about", "runs_dir"], str),
    "pyramid_rounding": Literal["ceiling", "floor"],
    "ablate": bool | str,
    "baselines": bool | tuple[str, ...],
    "breakdowns": tuple[str, ...] | None,
    "variants": dict[str, dict[str, Any] | None],
    "grid": dict[str, Annotated[list[Any], Meta(min_length=1)]],
    "jobs": Count | None,
}


def read_settings(
    config: Node,
    experiment: str | None,
    lookup: Lookup,
    arguments: Sequence[str],
    import_paths: Sequence[str],
    is_sweep: bool,
) -> Settings:
    if "corpus" not in config:
        raise TacbenchError("name a corpus, as in corpus=sample_rte5; `tacbench list` shows them")
    for key in ("out", "runs_dir"):
        folder = Path(config[key] or ".")
        for file in filter(Path.is_file, (folder, *folder.parents)):
            raise bad_input(file, None, f"is a file, where a folder is needed; change {key}=")
    config["named_variants"] &= not is_sweep
    rows = _rows(config, lookup)
    if not (rows or config["saved"] or config["submissions"]):
        raise TacbenchError("name a system, as in system=overlap; `tacbench list` shows them")
    name = experiment or "_".join(filter(None, (config["system"].get("name"), config["corpus"]["name"])))
    return Settings(
        name=name,
        about=config["about"],
        command=shlex.join(["tacbench", "run", *arguments]),
        corpus=config["corpus"],
        scorer=config.get("scorer", {}),
        also=tuple(lookup("scorer", other) for other in config["also"]),
        variants=rows,
        saved=tuple(map(Path, config["saved"])),
        submissions=config["submissions"],
        pyramid_rounding=config["pyramid_rounding"],
        tuning=build({"_target_": f"{Tuning.__module__}.Tuning", "name": "tuning", **config["tuning"]}),
        splits=config["splits"],
        measures=config["measures"],
        breakdowns=config["breakdowns"],
        out=Path(config["out"] or f"reports/{name}"),
        write_runs=config["write_runs"],
        runs_dir=Path(config["runs_dir"]),
        jobs=config["jobs"],
        cluster=config["cluster"],
        import_paths=tuple(import_paths),
    )


def checked(config: Node) -> Node:
    """Hydra lets `+` add any key, so a misspelt one is caught here."""
    return {key: _checked(key, value) for key, value in config.items()}


def _checked(key: str, value: object) -> Any:
    if key not in TYPES:
        raise unknown("setting", key, TYPES)
    if key == "variants" and isinstance(value, dict):
        for name in (name for name in value if not isinstance(name, str)):
            raise TacbenchError(f"YAML reads a name under `variants` as {name!r}; put the name in quotes")
    one_for_a_list = isinstance(value, str) and "tuple" in str(TYPES[key])
    return check_value(key, [value] if one_for_a_list else value, TYPES[key])


def _rows(config: Node, lookup: Lookup) -> tuple[Variant, ...]:
    rows = list(_own_rows(config, lookup))
    rows += [Variant(name, Role.SYSTEM, lookup("system", name)) for name in config["systems"]]
    if "retrieval" in config:
        rows = [replace(row, system={**row.system, "retrieval": config["retrieval"]}) for row in rows]
    baselines = config["baselines"]
    if baselines is True:
        baselines = BASELINES[kind(rows[0].system)] if rows else []
    return arranged(
        [*rows, *(Variant(name, Role.BASELINE, lookup("system", name)) for name in baselines or ())]
    )


def _own_rows(config: Node, lookup: Lookup) -> Iterator[Variant]:
    """The chosen system with its ablations and named variants, then the experiment's variants."""
    system = config["system"]
    declared = [
        _declared(name, changes or {}, system, lookup) for name, changes in config["variants"].items()
    ]
    if "_target_" in system:
        grid = _grid(config["grid"])
        # A declared variant that changes nothing gives the full system its name.
        name = next((row.name for row in declared if row.system == system), system.get("name", "system"))
        full = Variant(name, Role.SYSTEM, system)
        yield full
        if grid:
            yield Variant(f"{name} tuned", Role.VARIANT, system, grid=grid)
        yield from ablations(full, config["ablate"])
        for label, changes in system["variants"].items() if config["named_variants"] and not declared else ():
            if (variant := changed(system, changes)) != system:
                yield Variant(f"{name} {label}", Role.VARIANT, variant)
    elif "name" in system:
        raise TacbenchError(
            f"system/{system['name']}.yaml has no _target_; add one, as in `_target_: module.Class`"
        )
    elif config["ablate"] or config["grid"]:
        raise TacbenchError("ablate and grid need one system to vary; add system=NAME")
    yield from declared


def _declared(name: str, changes: Mapping[str, Any], system: Node, lookup: Lookup) -> Variant:
    changes = dict(changes)
    grid = _grid(_checked("grid", changes.pop("grid", {})))
    if other := changes.pop("system", None):
        system = lookup("system", other)
    if "_target_" not in system:
        raise TacbenchError(f"variant '{name}' has no system; give it `system: NAME`")
    if label := changes.pop("variant", None):
        if label not in system["variants"]:
            raise unknown(f"variant of {system['name']}:", label, system["variants"])
        system = changed(system, system["variants"][label])
    if isinstance(changes.get("retrieval"), str):
        changes["retrieval"] = lookup("retrieval", changes["retrieval"])
    return Variant(name, Role.SYSTEM if other else Role.VARIANT, changed(system, changes), grid=grid)


def _grid(axes: Mapping[str, Sequence[Any]]) -> tuple[Node, ...]:
    check_grid_size(prod(map(len, axes.values())))
    return tuple(dict(zip(axes, point, strict=True)) for point in product(*axes.values())) if axes else ()


def kind(system: Node) -> str:
    return system.get("kind") or (
        "entailment" if hasattr(next(targets(system)), "judge") else "summarization"
    )


def given_thresholds(system: Node) -> list[float]:
    """Empty if dev is to choose them."""
    threshold = check_value("system.threshold", system.get("threshold"), float | tuple[float, float] | None)
    given = [] if threshold is None else list(threshold) if isinstance(threshold, tuple) else [threshold]
    if given != sorted(given):
        raise TacbenchError(f"system.threshold cannot be {given}: put the lower one first")
    return given
