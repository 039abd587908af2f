"""Linear layers with 8-bit products, and a softmax that gathers DeBERTa's relative positions as it goes.

Each token and each row of weights has a scale of its own, so an answer does not depend on its batch.
"""

from typing import Any

import numba
import numpy as np
import torch

from tacbench.scoring.rouge.kernels.jit import Array, kernel

LARGEST = np.float32(127)
LOG2_E = np.float32(np.log2(np.e))

# Sums and maxima are vectorized only if their order is free.
_vectorized = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


class Int8Linear:
    """As `PackedLinear`, but it gives float32."""

    def __init__(self, *layers: Any) -> None:
        self.weight, self.scales = _quantized(torch.cat([layer.weight for layer in layers]))
        self.bias = torch.cat([layer.bias for layer in layers]).float().numpy()

    def __call__(self, rows: Any) -> Any:
        rounded, scales = _quantized(rows)
        sums = torch._int_mm(rounded, self.weight.T)
        _rescale(sums.numpy(), scales, self.scales, self.bias)
        return sums.view(torch.float32)


def softmax(scores: Any, to_position: Any, from_position: Any, positions: Any, scale: float) -> None:
    """In place, of DeBERTa's three products in bfloat16. `positions` gives that of each query and key."""
    own, to, back = (each.view(torch.uint16).numpy() for each in (scores, to_position, from_position))
    row = np.empty(scores.shape[-1], np.float32)
    _softmax(own, to, back, positions.numpy().view(np.uint64), np.float32(scale), row)


def _quantized(rows: Any) -> tuple[Any, Array]:
    rounded, scales = torch.empty(rows.shape, dtype=torch.int8), np.empty(len(rows), np.float32)
    _quantize(rows.float().contiguous().numpy(), rounded.numpy(), scales)
    return rounded, scales


@kernel
def _quantize(rows: Array, rounded: Array, scales: Array) -> None:
    for i in range(len(rows)):
        size = np.int32(1)  # the bits of positive floats are in the order of their values
        for j in range(rows.shape[1]):
            size = max(size, np.float32(abs(rows[i, j])).view(np.int32))
        scales[i] = max(np.int32(size).view(np.float32), np.float32(1e-20)) / LARGEST
        factor = np.float32(1) / scales[i]
        for j in range(rows.shape[1]):
            rounded[i, j] = np.int32(np.rint(rows[i, j] * factor))


@kernel
def _rescale(sums: Array, by_row: Array, by_column: Array, bias: Array) -> None:
    """In place, from int32 to the bits of float32."""
    for i in range(len(sums)):
        for j in range(sums.shape[1]):
            sums[i, j] = np.float32(np.float32(sums[i, j]) * by_row[i] * by_column[j] + bias[j]).view(
                np.int32
            )


@kernel
def _softmax(
    scores: Array, to_position: Array, from_position: Array, positions: Array, scale: Any, row: Array
) -> None:
    """The products are the bits of bfloat16, which numba lacks."""
    for head in range(len(scores)):
        for i in range(scores.shape[1]):
            for j in range(len(row)):
                position = positions[i, j]
                row[j] = _float(to_position[head, i, position]) + _float(from_position[head, j, position])
            _softmax_row(scores[head, i], scale, row)


@_vectorized
def _softmax_row(scores: Array, scale: Any, row: Array) -> None:
    top, total = np.int32(-(2**31)), np.float32(0)
    for j in range(len(row)):
        row[j] = (row[j] + _float(scores[j]) * scale) * LOG2_E
        top = max(top, np.int32(row[j]))
    for j in range(len(row)):
        row[j] = _power_of_two(max(row[j] - np.float32(top), np.float32(-60)))
        total += row[j]
    for j in range(len(row)):
        scores[j] = (np.float32(row[j] / total).view(np.int32) + 0x8000) >> 16


@_vectorized
def _float(bfloat16: Any) -> Any:
    return np.uint32(bfloat16 << 16).view(np.float32)


@_vectorized
def _power_of_two(exponent: Any) -> Any:
    """By Taylor's series about the nearest whole exponent, which is closer than bfloat16 can hold."""
    whole = np.rint(exponent)
    rest = (exponent - whole) / LOG2_E
    series = np.float32(1) + rest * (np.float32(1) + rest * (np.float32(1 / 2) + rest * np.float32(1 / 6)))
    return series * np.int32((np.int32(whole) + 127) << 23).view(np.float32)
