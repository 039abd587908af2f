"""The rows of an ablation table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.variants import Role, Variant, check_grid_size
from tacbench.running.recipe import Recipe


def ablated(name: str, system: Recipe, mode: str) -> list[Variant]:
    """The rows that stand under the full system's, which is called `name`."""
    if mode not in MODES:
        raise unknown("ablation", mode, MODES)
    return list(MODES[mode](name, system, _active_switches(name, system)))


def _leave_one_out(name: str, system: Recipe, switches: Sequence[str]) -> Iterator[Variant]:
    return (_without(name, system, [switch]) for switch in switches)


def _add_one_in(name: str, system: Recipe, switches: Sequence[str]) -> Iterator[Variant]:
    bare = replace(_without(name, system, switches), name=f"{name} bare", change="all switches")
    yield bare
    for switch in switches:
        only = bare.system.replace({switch: True})
        yield Variant(f"{name} only {switch}", only, against=bare.name, role=Role.ADDITION, change=switch)


def _all_combinations(name: str, system: Recipe, switches: Sequence[str]) -> Iterator[Variant]:
    check_grid_size(2 ** len(switches))
    for size in range(1, len(switches) + 1):
        yield from (_without(name, system, removed) for removed in combinations(switches, size))


MODES = {"leave_one_out": _leave_one_out, "add_one": _add_one_in, "all": _all_combinations}


def _without(name: str, system: Recipe, switches: Sequence[str]) -> Variant:
    label = " ".join([name, *(f"no {switch}" for switch in switches)])
    lesser = system.replace(dict.fromkeys(switches, False))
    return Variant(label, lesser, against=name, role=Role.ABLATION, change=", ".join(switches))


def _active_switches(name: str, system: Recipe) -> list[str]:
    """A component that is already off has no contribution to measure."""
    for switch in system.switches:
        if not isinstance(system.setting(switch), bool):
            known = system.settings or getattr(system.target, "__dict__", {})
            raise unknown(f"switch of {name}:", switch, (k for k, v in known.items() if isinstance(v, bool)))
    if active := [switch for switch in system.switches if system.setting(switch)]:
        return active
    raise TacbenchError(f"{name} has no component to remove; list some in its switches, or drop the ablation")
