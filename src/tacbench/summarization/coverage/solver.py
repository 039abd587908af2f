"""Budgeted maximum coverage as an integer program (Gillick and Favre 2009)."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import block_array, csr_array

from tacbench.model import Floats
from tacbench.text.vectors import count_matrix

# The search is bounded by nodes, not by seconds, so a busy machine gives the same summary.
SEARCH = {"node_limit": 200, "mip_rel_gap": 0.01, "presolve": False}

_STANDARD_OUTPUT = threading.Lock()


@dataclass(frozen=True)
class Problem:
    """Choose options, at most one of each family, whose costs fit the budget and whose concepts gain most."""

    holds: csr_array  # how often each option (a row) has each concept (a column)
    gains: Floats  # gains[k, concept] is for its k+1st occurrence, and does not rise with k
    costs: NDArray[np.intp]
    families: NDArray[np.intp]
    budget: float

    def solve(self, candidates: int) -> list[int]:
        """The best choice among so many promising options, and then whatever else fits and gains."""
        greedy = self.extend([])
        if not (greedy and candidates):
            return greedy
        promising = self._promising(greedy, candidates)
        exact = self.extend(self._solve_among(promising))
        return max(exact, greedy, key=self.value)

    def value(self, chosen: list[int]) -> float:
        return float(self.gains[self._covered(chosen)].sum())

    def extend(self, chosen: list[int]) -> list[int]:
        """Adds the option that gains most for its cost, while one fits."""
        chosen = list(chosen)
        while True:
            fits = self.costs <= self.budget - self.costs[chosen].sum()
            rates = self._rates(chosen) * (fits & ~np.isin(self.families, self.families[chosen]))
            if not rates.any():
                return chosen
            chosen.append(int(rates.argmax()))

    @cached_property
    def _has(self) -> csr_array:
        return self.holds.sign()

    def _covered(self, chosen: list[int]) -> NDArray[np.bool_]:
        taken = np.bincount(np.array(chosen, int), minlength=len(self.costs))
        return np.arange(len(self.gains))[:, None] < taken @ self.holds

    def _rates(self, chosen: list[int]) -> Floats:
        """About what each option would add, for each unit of cost."""
        return self._has @ np.where(self._covered(chosen), 0, self.gains).max(axis=0) / self.costs

    def _promising(self, greedy: list[int], size: int) -> NDArray[np.intp]:
        """The greedy choice, then options that are good both alone and beside it."""
        promise = self._rates([]) + self._rates(greedy)
        promise[greedy] = np.inf
        promise[self.costs > self.budget] = 0
        best = np.argsort(-promise, kind="stable")[: max(size, len(greedy))]
        return np.sort(best[promise[best] > 0])

    def _solve_among(self, options: NDArray[np.intp]) -> list[int]:
        holds = self.holds[options]
        levels = np.arange(len(self.gains))[:, None]
        holders = np.bincount(holds.indices, minlength=holds.shape[1])
        reachable = np.where(levels < holds.sum(axis=0), self.gains, 0)
        # Only a concept that several options share needs variables of its own.
        own_gains = holds.sign() @ (reachable.sum(axis=0) * (holders == 1))
        level, concept = np.nonzero(reachable * (holders > 1))
        occurrences, shared = count_matrix(concept[:, None].tolist())
        families, _ = count_matrix(self.families[options, None].tolist())
        rows = [
            [csr_array(self.costs[None, options].astype(float)), csr_array((1, len(concept)))],
            [families.T, None],
            [-holds[:, np.array(shared, int)].T, occurrences.T],
        ]
        upper = np.concatenate([[self.budget], np.ones(families.shape[1]), np.zeros(len(shared))])
        gains = np.append(own_gains, reachable[level, concept])
        with _silenced():
            found = milp(
                -gains / gains.max(),
                constraints=LinearConstraint(block_array(rows), ub=upper),
                integrality=np.arange(len(gains)) < len(options),
                bounds=Bounds(0, 1),
                options=dict(SEARCH),
            )
        return [] if found.x is None else options[found.x[: len(options)] > 0.5].tolist()


@contextmanager
def _silenced() -> Iterator[None]:
    """Now and then HiGHS prints a debugging line from C, which would land in a summary on standard output."""
    with _STANDARD_OUTPUT, Path(os.devnull).open("w") as sink:
        kept = os.dup(1)
        try:
            os.dup2(sink.fileno(), 1)
            yield
        finally:
            os.dup2(kept, 1)
            os.close(kept)
