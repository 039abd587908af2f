"""What is cached of matching two texts. It is apart from the encoder, so that reading it needs no torch."""

from typing import NamedTuple


class Side(NamedTuple):
    """One text's tokens, and for each its greatest cosine to a token of the other text."""

    tokens: list[int]
    cosines: list[float]
    is_cut: bool  # at the model's window
