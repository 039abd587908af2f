"""The rows of an ablation table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tacbench.config.sweeps import check_grid_size
from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.variants import Role, Variant
from tacbench.running.recipe import changed, setting


def ablations(full: Variant, mode: object) -> list[Variant]:
    name = str(mode).lower()
    if name == "false":
        return []
    if name not in MODES:
        raise unknown("ablation", mode, ["false", *MODES])
    return list(MODES[name](full, _active_switches(full)))


def _leave_one_out(full: Variant, switches: Sequence[str]) -> Iterator[Variant]:
    return (_without(full, [switch]) for switch in switches)


def _add_one_in(full: Variant, switches: Sequence[str]) -> Iterator[Variant]:
    bare = replace(_without(full, switches), name=f"{full.name} bare", change="all switches")
    yield bare
    for switch in switches:
        system = changed(bare.system, {switch: True})
        yield Variant(f"{full.name} only {switch}", Role.ADDITION, system, bare.name, switch)


def _all_combinations(full: Variant, switches: Sequence[str]) -> Iterator[Variant]:
    check_grid_size(2 ** len(switches))
    for size in range(1, len(switches) + 1):
        yield from (_without(full, removed) for removed in combinations(switches, size))


MODES = {"true": _leave_one_out, "add_one": _add_one_in, "all": _all_combinations}


def _without(full: Variant, switches: Sequence[str]) -> Variant:
    name = " ".join([full.name, *(f"no {switch}" for switch in switches)])
    system = changed(full.system, dict.fromkeys(switches, False))
    return Variant(name, Role.ABLATION, system, full.name, ", ".join(switches))


def _active_switches(full: Variant) -> list[str]:
    """A component that is already off has no contribution to measure."""
    for switch in full.system["switches"]:
        if not isinstance(setting(full.system, switch), bool):
            raise unknown(
                f"switch of {full.name}:", switch, (k for k, v in full.system.items() if isinstance(v, bool))
            )
    if active := [switch for switch in full.system["switches"] if setting(full.system, switch)]:
        return active
    raise TacbenchError(
        f"{full.name} has no component to remove; list some in system.switches, or drop ablate"
    )
