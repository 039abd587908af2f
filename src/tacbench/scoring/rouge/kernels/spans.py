"""Where the two texts of each pair lie among the tokens."""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.words import Texts

_START_AND_END = np.array([0, 1])


class Spans:
    """A row of `words` or `lines` is a pair: the start and end of its summary, then of its reference.

    ROUGE-L and W compare the `lines` of the texts `shift` places further on, which may be longer.
    """

    def __init__(self, texts: Texts, pairs: Array, shift: int) -> None:
        bounds = (pairs[:, :, None] + _START_AND_END).reshape(-1, 4)
        self.lines = texts.texts[shift:][bounds]
        self.words = texts.lines[texts.texts[bounds]]
        self.lengths = _lengths(self.words)
        longer = _lengths(texts.lines[self.lines]) if shift else self.lengths
        self.cells = longer[:, 0] * longer[:, 1]
        self.longest, self.most_cells = int(longer.max()), int(self.cells.max())


def _lengths(spans: Array) -> Array:
    return spans[:, 1::2] - spans[:, ::2]
