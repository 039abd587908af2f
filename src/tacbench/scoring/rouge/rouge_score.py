"""The `rouge-score` package as a scorer, for figures that compare with recent papers."""

from collections.abc import Sequence
from importlib.metadata import version

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.model import Floats
from tacbench.scoring.rouge.alphabets import loses_most_letters
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.scoring.rouge.metrics import PARTS
from tacbench.scoring.rouge.settings import require, yes_or_no

KINDS = (*(f"rouge{n}" for n in range(1, 10)), "rougeL", "rougeLsum")


class RougeScorePackage(TopicMeans):
    """Each measure comes from the reference with the best F, and is named like `rougeLsum_f1`."""

    def __init__(self, measures: Sequence[str], headline: Sequence[str], stem: bool, truncate: bool) -> None:
        require("measures", measures, isinstance(measures, list | tuple) and bool(measures), "a list")
        require("stem", stem, stem in (True, False), "true or false")
        for kind in measures:
            if kind not in KINDS:
                raise unknown("rouge-score measure", kind, KINDS)
        self.kinds, self.stem = list(measures), stem
        super().__init__([f"{kind}_{part}" for kind in measures for part in PARTS], headline, truncate)

    @property
    def signature(self) -> str:
        return (
            f"rouge-score {version('rouge-score')}|measures:{','.join(self.kinds)}"
            f"|stem:{yes_or_no(self.stem)}|refs:best F|truncate:{yes_or_no(self.truncate)}"
        )

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        from rouge_score.rouge_scorer import RougeScorer

        package, rows = RougeScorer(self.kinds, use_stemmer=self.stem), []
        for topic, summary, references in cases:
            texts = (text.encode(errors="replace") for text in (summary, *references.values()))
            if any(map(loses_most_letters, texts)):
                raise TacbenchError(
                    f"topic '{topic.id}': most letters of a text are not a-z, "
                    "and rouge-score would drop them; use scorer=rouge"
                )
            best = package.score_multi(list(references.values()), summary)
            rows.append(
                [(best[kind].recall, best[kind].precision, best[kind].fmeasure) for kind in self.kinds]
            )
        return np.array(rows, float).reshape(len(cases), len(self.names))
