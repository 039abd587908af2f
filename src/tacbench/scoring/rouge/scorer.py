"""ROUGE for the harness. Numba loads only when there is text to score."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from tacbench.model import Floats
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.scoring.rouge.metrics import measure_names
from tacbench.scoring.rouge.settings import Settings, yes_or_no


class RougeScorer(TopicMeans):
    """`options` are the fields of `Settings`. Topics not in English get Unicode tokens and no stemming."""

    def __init__(
        self,
        measures: Iterable[str | int] = ("1", "2", "SU4"),
        headline: Sequence[str] = ("rouge_2_recall", "rouge_su4_recall", "rouge_1_recall"),
        truncate: bool = True,
        **options: Any,
    ) -> None:
        self.settings = Settings.of(measures, **options)
        super().__init__(measure_names(self.settings.metrics), headline, truncate)

    @property
    def signature(self) -> str:
        return f"{self.settings.signature}|truncate:{yes_or_no(self.truncate)}"

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        scores = np.empty((len(cases), len(self.names)))
        for language in dict.fromkeys(case.topic.language for case in cases):
            rows = [row for row, case in enumerate(cases) if case.topic.language == language]
            settings = self._settings(language)
            if by_humans:  # they already face one reference fewer
                settings = replace(settings, jackknife=False)
            scores[rows] = _score([cases[row] for row in rows], settings)
        return scores

    def tokens(self, text: str, language: str = "english") -> list[str]:
        """The tokens that are compared: folded, and stopped and stemmed if the settings say so."""
        from tacbench.scoring.rouge.tokens import tokenize

        numbered, spellings = tokenize([text.encode(errors="replace")], self._settings(language))
        return [spellings[number].decode() for number in numbered.words.tolist()]

    def _settings(self, language: str) -> Settings:
        if language == "english":
            return self.settings
        own = self.settings.stop_words or None
        return replace(self.settings, tokens="unicode", stem=False, drop_stop_words=bool(own), stop_words=own)


def _score(cases: Sequence[Case], settings: Settings) -> Floats:
    from tacbench.scoring.rouge.batches import Evaluations
    from tacbench.scoring.rouge.engine import score

    def name(case: int, reference: int | None) -> str:
        text = "the summary" if reference is None else f"reference {list(cases[case].references)[reference]}"
        return f"topic '{cases[case].topic.id}', {text}"

    summaries, references = [case.summary for case in cases], [[*case.references.values()] for case in cases]
    evaluations = Evaluations(summaries, references, name, "scorer.tokens=unicode")
    return score(evaluations, settings).reshape(len(cases), -1)
