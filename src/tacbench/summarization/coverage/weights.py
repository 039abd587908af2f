"""A log-linear model of how often a reference summary uses each concept."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tacbench.model import Floats
from tacbench.summarization.coverage.usage import Keys, Usage, log_ratios
from tacbench.text.lists import table

DEFAULTS: dict[str, float] = table(Path(__file__).with_suffix(".toml"))
RIDGE = 15.0  # draws the coefficients to the defaults, which stay where training has no evidence
UNUSED_STEP = 10  # most concepts are in no reference, and every tenth of those stands for ten


class Example(NamedTuple):
    """A topic's concepts."""

    group: str
    features: NDArray[np.float32]
    keys: Keys
    uses: Floats  # the mean over the references

    def at(self, rows: NDArray[np.intp]) -> "Example":
        return Example(self.group, self.features[rows], self.keys[:, rows], self.uses[rows])


@dataclass(frozen=True)
class Weights:
    coefficients: Floats
    usage: Usage | None = None

    @classmethod
    def default(cls, names: Sequence[str]) -> Self:
        return cls(np.array([DEFAULTS.get(name, 0.0) for name in names]))

    def expected_uses(self, features: NDArray[np.float32], keys: Keys) -> Floats:
        if self.usage is None:
            return np.exp(features @ self.coefficients)
        return np.exp(np.hstack([features, log_ratios(self.usage.look_up(keys))]) @ self.coefficients)

    def fitted(self, examples: Sequence[Example], with_usage: bool) -> "Weights":
        """A group's own references are left out of its usage figures, as a new topic's will be."""
        samples = [_sample(example.uses) for example in examples]
        sampled = [example.at(rows) for example, (rows, _) in zip(examples, samples, strict=True)]
        features = np.vstack([sample.features for sample in sampled])
        uses = np.concatenate([sample.uses for sample in sampled])
        counts_as = np.concatenate([counts for _, counts in samples])
        plain = Weights(_regress(features, uses, counts_as, self.coefficients))
        if not with_usage:
            return plain
        members: dict[str, list[Example]] = {}
        for example in examples:
            members.setdefault(example.group, []).append(example)
        own = {group: Usage.pooled(list(map(plain._usage, part))) for group, part in members.items()}
        usage = Usage.pooled(list(own.values()))
        ratios = [log_ratios(usage.look_up(s.keys) - own[s.group].look_up(s.keys)) for s in sampled]
        wider = np.hstack([features, np.vstack(ratios)])
        start = np.pad(plain.coefficients, (0, ratios[0].shape[1]))
        return Weights(_regress(wider, uses, counts_as, start), usage)

    def _usage(self, example: Example) -> Usage:
        tallies = np.array([example.uses, self.expected_uses(example.features, example.keys)])
        return Usage(example.keys.ravel(), np.tile(tallies, len(example.keys)))


def _sample(uses: Floats) -> tuple[NDArray[np.intp], Floats]:
    """Some rows, and how many each counts as."""
    rows = np.append(np.flatnonzero(uses), np.flatnonzero(uses == 0)[::UNUSED_STEP])
    return rows, np.where(uses[rows] > 0, 1.0, UNUSED_STEP)


def _regress(features: NDArray[np.floating], uses: Floats, counts_as: Floats, start: Floats) -> Floats:
    """Poisson regression for the change from `start`, rounded so that no thread count shows in it."""
    from sklearn.linear_model import PoissonRegressor

    offset = np.exp(features @ start)
    exposure = counts_as * offset
    model = PoissonRegressor(alpha=RIDGE / exposure.sum(), fit_intercept=False, solver="newton-cholesky")
    return np.round(start + model.fit(features.astype(float), uses / offset, exposure).coef_, 4)
