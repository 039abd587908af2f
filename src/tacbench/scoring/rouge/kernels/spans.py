"""Where the two texts of each pair lie among the tokens."""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, kernel
from tacbench.scoring.rouge.kernels.words import Texts


class Spans:
    """A row of `words` or `lines` is a pair: the start and end of its summary, then of its reference.

    ROUGE-L and W compare the `lines` of the texts `shift` places further on, which may be longer.
    """

    def __init__(self, texts: Texts, pairs: Array, shift: int) -> None:
        self.words, self.lines = np.empty((len(pairs), 4), np.int64), np.empty((len(pairs), 4), np.int64)
        self.lengths, self.cells = np.empty_like(pairs), np.empty(len(pairs), np.int64)
        self.longest, self.most_cells = _locate(
            texts.lines, texts.texts, pairs, shift, self.words, self.lines, self.lengths, self.cells
        )


@kernel
def _locate(
    starts: Array,
    texts: Array,
    pairs: Array,
    shift: int,
    words: Array,
    lines: Array,
    lengths: Array,
    cells: Array,
) -> tuple[int, int]:
    longest = most_cells = 0
    for pair in range(len(pairs)):
        cells[pair] = 1
        for side in range(2):
            text, start, end = pairs[pair, side], 2 * side, 2 * side + 1
            words[pair, start], words[pair, end] = starts[texts[text]], starts[texts[text + 1]]
            lines[pair, start], lines[pair, end] = texts[text + shift], texts[text + shift + 1]
            lengths[pair, side] = words[pair, end] - words[pair, start]
            longer = starts[lines[pair, end]] - starts[lines[pair, start]]
            cells[pair] *= longer
            longest = longer if longer > longest else longest
        most_cells = cells[pair] if cells[pair] > most_cells else most_cells
    return longest, most_cells
