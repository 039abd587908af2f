"""A classifier over what the other systems see: words, retrieval, both alignments, roles and NLI."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tacbench.entailment.features.aligned import alignment_features
from tacbench.entailment.features.lexical import lexical_features
from tacbench.entailment.features.matrix import Matrix, Source, matrix
from tacbench.entailment.features.neural import nli_features
from tacbench.entailment.features.roles import role_features
from tacbench.entailment.features.search import search_features
from tacbench.entailment.nli import Nli
from tacbench.entailment.pkutm import Pkutm
from tacbench.entailment.retrieval import Count
from tacbench.entailment.uaic import Uaic
from tacbench.errors import TacbenchError
from tacbench.knowledge import wordnet
from tacbench.model import Gold, Judgement, Label, Pair

if TYPE_CHECKING:
    from tacbench.entailment.classifier import Classifier


@dataclass
class Stacked:
    """conf/system/stacked.yaml explains the settings."""

    lexical: bool
    search: bool
    pkutm: bool
    uaic: bool
    roles: bool
    nli: bool
    nli_candidates: Count
    pkutm_system: Pkutm
    uaic_system: Uaic
    nli_system: Nli
    _classifier: "Classifier | None" = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        if not self._sources():
            raise TacbenchError("stacked has no features; switch on at least one group")

    def resources(self) -> dict[str, Path | str]:
        found: dict[str, Path | str] = {"wordnet": wordnet.VERSION}
        for group, (system, _) in self._sources().items():
            found |= {f"{group}: {name}": what for name, what in getattr(system, "resources", dict)().items()}
        return found

    def fit(self, pairs: Sequence[Pair], gold: Gold) -> None:
        from tacbench.entailment.classifier import Classifier

        labels = [gold.labels.get(pair.id, Label.NO_ENTAILMENT) for pair in pairs]
        if len({label.two_way for label in labels}) < 2:
            raise TacbenchError(
                "stacked must learn from both entailed and other pairs; give it more dev data"
            )
        self._classifier = Classifier(self.features(pairs), labels)

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        if self._classifier is None:
            raise TacbenchError("stacked must first learn from labelled pairs; use it with `tacbench run`")
        return self._classifier.judge(self.features(pairs).values) if pairs else []

    def features(self, pairs: Sequence[Pair]) -> Matrix:
        """The columns of the groups that are on, each named `group: feature`."""
        blocks = {
            group: matrix(f"{group} {system!r} {self.nli_candidates}", source, pairs)
            for group, (system, source) in self._sources().items()
        }
        names = [f"{group}: {name}" for group, block in blocks.items() for name in block.names]
        return Matrix(names, np.hstack([block.values for block in blocks.values()]))

    def _sources(self) -> dict[str, tuple[object, Source]]:
        """Each group that is on, with the system behind it."""
        sources: dict[str, tuple[object, Source]] = {
            "lexical": (None, lexical_features),
            "search": (None, search_features),
            "pkutm": (
                self.pkutm_system,
                lambda pairs: map(alignment_features, self.pkutm_system.align(pairs)),
            ),
            "uaic": (self.uaic_system, lambda pairs: map(alignment_features, self.uaic_system.align(pairs))),
            "roles": (self.uaic_system, lambda pairs: map(role_features, self.uaic_system.align(pairs))),
            "nli": (self.nli_system, partial(nli_features, self.nli_system, self.nli_candidates)),
        }
        return {group: source for group, source in sources.items() if getattr(self, group)}
