"""BERTScore (Zhang et al. 2020), with the numbers of the bert-score package."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Floats, Split, Summary
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.hardware import Precision
from tacbench.neural.matches import Side
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.support.sentences import marked_lines
from tacbench.support.settings import Count, check_settings
from tacbench.text.lists import table

if TYPE_CHECKING:
    from tacbench.neural.encoder import Encoder

DEFAULTS = table(Path(__file__).with_suffix(".toml"))
MEASURES = ("bertscore_precision", "bertscore_recall", "bertscore_f1")
LAYER_COUNTS = ("num_hidden_layers", "n_layer", "n_layers", "num_layers", "encoder_layers")  # in configs
BLOCK_CHARACTERS = 200_000  # enough texts to fill the batches of each length


@dataclass
class BertScore(TopicMeans):
    """Each token's cosine to its best match in the other text. Each measure takes its best reference.

    model: a name on the hub, or a folder. By default bert-score's for the language: roberta-large in English.
    layer: whose embeddings are compared. By default bert-score's for the model.
    idf: weigh tokens by their rarity among the references.
    prefix_space: put a space before each text, as bert-score does for RoBERTa under transformers 4.
    truncate: cut each summary to its topic's limit.
    revision, precision, device: as for `Nli`. Only float32 gives bert-score's numbers.
    """

    split_sentences = False

    model: str | None = None
    layer: Count | None = None
    idf: bool = False
    prefix_space: bool = False
    truncate: bool = True
    revision: str | None = None
    precision: Precision = "float32"
    device: str = "auto"

    def __post_init__(self) -> None:
        check_settings(self)
        super().__init__(MEASURES, MEASURES[2:], self.truncate)

    @property
    def signature(self) -> str:
        switches = (f"{name}:{'yes' if getattr(self, name) else 'no'}" for name in ("idf", "prefix_space"))
        model = f"bertscore|model:{self._checkpoint.identity}|layer:{self._layer}"
        return "|".join([model, *switches, "references:best", "rescaled:no", self.reading])

    def resources(self) -> dict[str, str]:
        return {"bertscore_model": self._checkpoint.identity}

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        return self.scores([case.summary for case in cases], [[*case.references.values()] for case in cases])

    def scores(self, summaries: Sequence[str], references: Sequence[str | Sequence[str]]) -> Floats:
        """A row for each summary, with its precision, recall and F1."""
        matches = self._matches(summaries, references)
        weight = _idf([reference for own in matches for _, reference in own]) if self.idf else lambda _: 1.0
        rows = [np.max([_measures(*sides, weight) for sides in own], axis=0) for own in matches]
        return np.reshape(rows, (-1, len(MEASURES)))

    def remarks(self, split: Split, predictions: Mapping[str, Summary]) -> list[str]:
        summaries = [self.scored_text(predictions.get(topic.id), topic) for topic in split.topics]
        matches = self._matches(summaries, [[*self._references(split, t).values()] for t in split.topics])
        cut = sum(any(side.is_cut for sides in own for side in sides) for own in matches)
        remark = (
            f"In {cut:,} of {len(matches):,} topics, BERTScore's model read only the start of a long text"
        )
        return [*super().remarks(split, predictions), *[remark] * bool(cut)]

    def _matches(
        self, summaries: Sequence[str], references: Sequence[str | Sequence[str]]
    ) -> list[list[tuple[Side, Side]]]:
        if len(summaries) != len(references) or not all(isinstance(r, str) or len(r) for r in references):
            raise TacbenchError("BERTScore needs one or more references for each summary")
        cases = [
            (_in_one_line(summary), list(map(_in_one_line, [own] if isinstance(own, str) else own)))
            for summary, own in zip(summaries, references, strict=True)
        ]
        checkpoint, settings = self._checkpoint, (self._layer, self.prefix_space)
        return checkpoint.answers(
            "bertscore-1-layer{}-space{:d}".format(*settings),
            list[tuple[Side, Side]],
            cases,
            lambda new: _encoder(checkpoint, *settings).matches(new),
            BLOCK_CHARACTERS,
        )

    @property
    def _checkpoint(self) -> Checkpoint:
        language, *others = self.corpus_languages
        usual = DEFAULTS["models"].get("other" if others else language, DEFAULTS["models"]["other"])
        return Checkpoint.find(self.model or usual, self.revision, self.precision, self.device)

    @property
    def _layer(self) -> int:
        name, config = self._checkpoint.name, self._checkpoint.config
        if not (layer := self.layer or DEFAULTS["layers"].get(name.rpartition("/")[2])):
            raise TacbenchError(
                f"BERTScore has no default layer for the model '{name}'; give scorer.layer=NUMBER"
            )
        if layer > (most := next((config[key] for key in LAYER_COUNTS if key in config), layer)):
            raise TacbenchError(f"the model '{name}' has only {most} layers; lower scorer.layer")
        return layer


def _measures(summary: Side, reference: Side, weight: Callable[[int], float]) -> tuple[float, float, float]:
    if not (summary.tokens and reference.tokens):
        return 0.0, 0.0, 0.0
    precision, recall = (_weighted_mean(side, weight) for side in (summary, reference))
    return precision, recall, 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _weighted_mean(side: Side, weight: Callable[[int], float]) -> float:
    weights = list(map(weight, side.tokens))
    return float(np.dot(weights, side.cosines)) / sum(weights) if any(weights) else 0.0


def _idf(references: Sequence[Side]) -> Callable[[int], float]:
    if len({tuple(reference.tokens) for reference in references}) == 1:
        raise TacbenchError(
            "with one reference, idf gives each of its tokens no weight; set scorer.idf=false"
        )
    holders = Counter(token for reference in references for token in set(reference.tokens))
    return lambda token: log((len(references) + 1) / (holders[token] + 1))


def _in_one_line(text: str) -> str:
    """RoBERTa has a token for a line break, which would count against a summary with a sentence a line."""
    return " ".join(marked_lines(text))


@lru_cache(maxsize=2)
def _encoder(checkpoint: Checkpoint, layer: int, prefix_space: bool) -> "Encoder":
    from tacbench.neural.encoder import Encoder

    return Encoder(checkpoint, layer, prefix_space)
