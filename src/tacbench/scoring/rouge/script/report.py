"""Scores what a config names, and lays the results out as the script prints them."""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np

from tacbench.scoring.rouge.engine.batches import Evaluations
from tacbench.scoring.rouge.engine.evaluate import count_pairs
from tacbench.scoring.rouge.engine.scores import combine, rounded_scores
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.script.averages import averages, total
from tacbench.scoring.rouge.script.config import Eval, read_list, read_xml
from tacbench.scoring.rouge.script.formats import read_summary
from tacbench.scoring.rouge.script.options import MACRO, RAW_COUNTS, Flags

RULE_WIDTH = 45


def report(options: Flags) -> Iterator[str]:
    """The lines of standard output. All input is read and scored before the first."""
    if options.list_format is None:
        evals = read_xml(options.config)
    else:
        evals = read_list(options.config, options.list_format, str(options.system))
    everyone = {system for each in evals.values() for system in each.peers}
    systems = sorted(everyone) if options.system is None else [options.system]
    for system in systems:
        for id in (id for id, each in evals.items() if system not in each.peers):
            warning = f"*ROUGE Warning: test instance for peer {system} does not exist for evaluation {id}"
            print(warning, file=sys.stderr)

    rows, places = _rows(evals, set(systems), options)
    for system in systems:
        names = sorted(places.get(system, ()))  # the bootstrap draws from this order
        yield from _blocks(system, names, rows[[places[system][name] for name in names]], options)


def _rows(
    evals: Mapping[str, Eval], systems: set[str], options: Flags
) -> tuple[Array, dict[str, dict[str, int]]]:
    """Each evaluation's scores or counts, and for each system the row of each evaluation's name."""
    settings = options.settings
    read = cache(lambda file, format: read_summary(file, format, settings.tokens == "unicode"))
    places: dict[str, dict[str, int]] = {}
    chosen: list[tuple[str, Eval]] = []
    for id, each in evals.items():
        for system, peer in each.peers.items():
            if system in systems:
                places.setdefault(system, {})[f"{id}.{system}"] = len(chosen)
                chosen.append((peer, each))
    if not chosen:
        return np.empty((0, len(settings.metrics), 3)), places

    evaluations = Evaluations(
        [read(peer, each.format) for peer, each in chosen],
        [[read(model, each.format) for model in each.models] for _, each in chosen],
        lambda row, model: chosen[row][0] if model is None else chosen[row][1].models[model],
        "--unicode",
    )
    counts = combine(*count_pairs(evaluations, settings), settings)
    return rounded_scores(counts, settings) if options.average == MACRO else counts, places


def _blocks(system: str, names: list[str], rows: Array, options: Flags) -> Iterator[str]:
    summaries = (total(rows) if options.average == RAW_COUNTS else averages(rows, options)).tolist()
    shown = sorted(range(len(names)), key=lambda row: _by_leading_number(names[row]))
    for column, metric in enumerate(options.settings.metrics):
        label = f"{system} ROUGE-{metric.name}"
        yield "-" * RULE_WIDTH
        if options.average == RAW_COUNTS:
            hits, peer, model = map(int, summaries[column])
            yield f"{label} M_count: {model} P_count: {peer} H_count: {hits}"
        else:
            for part, (average, low, high) in zip("RPF", summaries[column], strict=True):
                interval = f"({options.confidence}%-conf.int. {low:.5f} - {high:.5f})"
                yield f"{label} Average_{part}: {average:.5f} {interval}"
        if options.details:
            yield "." * RULE_WIDTH
            layout = "R:%.5f P:%.5f F:%.5f" if options.average == MACRO else "R:%.15g P:%.15g F:%.15g"
            values = rows[:, column, :: 1 if options.average == MACRO else -1].tolist()
            for row in shown:
                yield f"{label} Eval {names[row]} {layout % tuple(values[row])}"


def _by_leading_number(name: str) -> tuple[str, float]:
    number = re.match("[0-9]+", name)
    return ("0", float(number[0])) if number else (name, 0)
