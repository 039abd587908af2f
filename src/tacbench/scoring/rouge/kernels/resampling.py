"""The script's bootstrap draws: Perl's drand48, seeded with each resample's number."""

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, kernel

MULTIPLIER, INCREMENT, MODULUS = 0x5DEECE66D, 11, 2**48


def resampled_sums(rows: Array, resamples: int) -> Array:
    """For each resample, the sum of as many rows as there are, added in the order drawn."""
    sums = np.zeros((resamples, rows.shape[1]))
    _add_draws(np.ascontiguousarray(rows), sums)
    return sums


@kernel
def _add_draws(rows: Array, sums: Array) -> None:
    for seed in range(len(sums)):
        state = seed << 16 | 0x330E
        for _ in range(len(rows)):
            state = (state * MULTIPLIER + INCREMENT) & (MODULUS - 1)
            drawn = np.uint64(state / MODULUS * len(rows))
            for column in range(rows.shape[1]):
                sums[seed, column] += rows[drawn, column]
