"""spaCy's greedy entity recognizer, with the same weights and answers, on a whole batch at once.

spaCy steps through a text token by token, which is slow. But outside an entity the next move depends on the
token alone, so all those moves can be scored together, and then all the entities that they open.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tacbench.text.tokens import Span

Array = NDArray[Any]
ABSENT = -1


class EntityDecoder:
    def __init__(self, recognizer: Any) -> None:
        self.encoder, self.lower, self.upper = map(recognizer.model.get_ref, ("tok2vec", "lower", "upper"))
        names = [recognizer.moves.get_class_name(move) for move in range(recognizer.moves.n_moves)]
        self.kinds = np.array([name[0] for name in names])  # Begin, In, Last, Unit or Out
        self.labels = np.array([name[2:] for name in names])

    def entities(self, docs: Sequence[Any]) -> list[tuple[Span, ...]]:
        """For parsed documents: an entity stays within its sentence."""
        offsets = np.cumsum([0, *map(len, docs)])
        found: list[list[Span]] = [[] for _ in docs]
        for start, end, label in self._spans(docs) if offsets[-1] else ():
            doc = offsets.searchsorted(start, side="right") - 1
            found[doc].append(Span(int(start - offsets[doc]), int(end - offsets[doc]), label))
        return list(map(tuple, found))

    def _spans(self, docs: Sequence[Any]) -> Iterator[tuple[int, int, str]]:
        features = self.lower.predict(self.encoder.predict(docs))
        is_space = np.concatenate([doc.to_array("IS_SPACE") for doc in docs]).astype(bool)
        is_last = np.zeros_like(is_space)
        is_last[np.cumsum([len(sentence) for doc in docs for sentence in doc.sents]) - 1] = True

        tokens = np.arange(len(is_space))
        opens = (self.kinds == "B") & ~is_last[:, None] | (self.kinds == "U") & (self.labels != "")
        allowed = opens & ~is_space[:, None] | (self.kinds == "O")
        moves = self._best(features, allowed, tokens, ABSENT, ABSENT)

        ends, growing = tokens + 1, np.flatnonzero(self.kinds[moves] == "B")
        while len(growing):
            current = ends[growing]
            continues = (self.kinds == "I") & ~is_last[current, None] | (self.kinds == "L")
            allowed = continues & (self.labels == self.labels[moves[growing], None])
            ends[growing] += 1
            growing = growing[self.kinds[self._best(features, allowed, current, growing, current - 1)] == "I"]

        reached = 0
        for start in np.flatnonzero(self.kinds[moves] != "O").tolist():
            if start >= reached:  # else it lies inside the entity before it
                reached = ends[start]
                yield start, reached, str(self.labels[moves[start]])

    def _best(self, features: Array, allowed: Array, *context: Array | int) -> Array:
        """The context is the token, and the first and last so far of its entity. Row 0 stands for none."""
        hidden = sum(features[tokens + 1, slot] for slot, tokens in enumerate(context))
        pieces = hidden + self.lower.get_param("b")
        scores = self.upper.predict(np.maximum(pieces[..., 0], pieces[..., 1]))
        return np.where(allowed, scores, -np.inf).argmax(axis=1)
