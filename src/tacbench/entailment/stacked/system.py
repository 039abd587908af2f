"""A classifier over what the other systems see: words, retrieval, both alignments, roles and NLI."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from tacbench.entailment.nli.system import Nli
from tacbench.entailment.pkutm.system import PkutmRte
from tacbench.entailment.retrieval import TopK
from tacbench.entailment.stacked.features.aligned import alignment_features
from tacbench.entailment.stacked.features.lexical import lexical_features
from tacbench.entailment.stacked.features.matrix import Matrix, Source, matrix
from tacbench.entailment.stacked.features.neural import Shortlist, belief_features
from tacbench.entailment.stacked.features.roles import role_features
from tacbench.entailment.stacked.features.search import search_features
from tacbench.entailment.uaic.system import Uaic
from tacbench.errors import TacbenchError, Unavailable
from tacbench.knowledge import wordnet
from tacbench.model import Gold, Judgement, Label, Pair
from tacbench.support.settings import Count, check_settings

if TYPE_CHECKING:
    from tacbench.entailment.stacked.classifier import Classifier


@dataclass
class Stacked:
    """A classifier over groups of features, fitted on labelled pairs.

    lexical: the coverage, order and closeness of the words.
    search: the passage's standing by BM25, and the passages around it.
    pkutm, uaic: the score, vetoes and misses of `pkutm_system` and of `uaic_system`, by default in
        their variants `extended`.
    roles: whether the nodes that `uaic_system` maps keep their roles.
    nli: the beliefs of `nli_system`, which needs the extra [nli].
    nli_candidates: how many of each hypothesis's passages, by focused BM25, that model is asked about.
    """

    switches: ClassVar[tuple[str, ...]] = ("lexical", "search", "pkutm", "uaic", "roles", "nli")
    retrieval: ClassVar[TopK] = TopK(k=20, focused=True)

    lexical: bool = True
    search: bool = True
    pkutm: bool = True
    uaic: bool = True
    roles: bool = True
    nli: bool = False
    nli_candidates: Count = 3
    pkutm_system: PkutmRte = field(default_factory=partial(PkutmRte, **PkutmRte.variants["extended"]))
    uaic_system: Uaic = field(default_factory=partial(Uaic, **Uaic.variants["extended"]))
    nli_system: Nli = field(default_factory=Nli)
    _classifier: "Classifier | None" = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        check_settings(self)
        if not self._sources():
            raise TacbenchError("stacked has no features; switch on at least one group")

    @property
    def notes(self) -> tuple[str, ...]:
        return self.nli_system.notes if self.nli else ()

    def resources(self) -> dict[str, Path | str]:
        found: dict[str, Path | str] = {"wordnet": wordnet.VERSION}
        for system, _, groups in self._sources():
            group = next(iter(groups))
            try:
                resources: dict[str, Path | str] = getattr(system, "resources", dict)()
            except Unavailable as error:
                if group == "nli":  # its remedies name no setting
                    raise
                raise Unavailable(
                    f"{error}; stacked keeps those settings under system.{group}_system"
                ) from None
            found |= {f"{group}: {name}": what for name, what in resources.items()}
        return found

    def fit(self, pairs: Sequence[Pair], gold: Gold) -> None:
        from tacbench.entailment.stacked.classifier import Classifier

        labels = [gold.labels.get(pair.id, Label.NO_ENTAILMENT) for pair in pairs]
        if len({label.two_way for label in labels}) < 2:
            raise TacbenchError(
                "stacked must learn from both entailed and other pairs; give it more dev data"
            )
        self._classifier = Classifier(self.features(pairs), labels)

    def judge(self, pairs: Sequence[Pair]) -> list[Judgement]:
        if self._classifier is None:
            raise TacbenchError(
                "stacked must first learn from labelled pairs; give it a corpus with dev data"
            )
        return self._classifier.judge(self.features(pairs).values) if pairs else []

    def features(self, pairs: Sequence[Pair]) -> Matrix:
        """The columns of the groups that are on."""
        blocks = [matrix(source, pairs) for source in self._sources()]
        names = [name for block in blocks for name in block.names]
        kept = [n for n, name in enumerate(names) if getattr(self, name.group)]
        return Matrix([names[n] for n in kept], np.hstack([block.values for block in blocks])[:, kept])

    def _sources(self) -> list[Source]:
        """Those that a group needs."""
        pkutm, uaic = self.pkutm_system, self.uaic_system
        shortlist = Shortlist(self.nli_system, self.nli_candidates)
        sources = [
            Source(None, lexical_features, {"lexical": dict}),
            Source(None, search_features, {"search": dict}),
            Source(pkutm, pkutm.align, {"pkutm": alignment_features}),
            Source(uaic, uaic.align, {"uaic": alignment_features, "roles": role_features}),
            Source(shortlist, shortlist.beliefs, {"nli": belief_features}),
        ]
        return [source for source in sources if any(getattr(self, group) for group in source.groups)]
