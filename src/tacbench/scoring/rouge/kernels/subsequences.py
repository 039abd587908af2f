"""The union of longest common subsequences behind ROUGE-L and, weighted, ROUGE-W.

Both tables are reduced to one bit a cell, `stops[block, j]`, over blocks of 64 reference words: it is
set where the walk back from summary word j stops dropping reference words.
"""

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel
from tacbench.scoring.rouge.kernels.words import Texts

ZERO, ONE, ALL = np.uint64(0), np.uint64(1), np.uint64(2**64 - 1)


def subsequence_hits(texts: Texts, spans: Array, line_spans: Array, weight: float | None) -> Array:
    """For each pair, its hits and the size of its reference, both weighted if there is a weight.

    `spans` give the words that may be hit, as in `grams`; `line_spans` give the lines to compare.
    """
    bounds = texts.lines[line_spans]
    peer_sizes, model_sizes = bounds[:, 1] - bounds[:, 0], bounds[:, 3] - bounds[:, 2]
    longest = int(max(peer_sizes.max(), model_sizes.max())) + 2
    stops = np.empty(((model_sizes + 63 >> 6) * peer_sizes).max(), np.uint64)  # untouched pages cost nothing
    results = np.zeros((len(spans), 2))
    budgets, marks = np.zeros((2, texts.vocabulary_size), np.int32), np.zeros(longest, np.bool_)
    powers = np.float_power(np.arange(longest), weight or 1)
    plain = np.zeros(texts.vocabulary_size, np.uint64), np.empty(longest, np.uint64)
    weighted = powers, np.empty(longest), np.empty(longest, np.int64)
    scratch = budgets, marks, stops, *plain, *weighted
    _subsequence_hits(texts.words, texts.lines, spans, line_spans, weight is not None, scratch, results)
    return results


@kernel
def _subsequence_hits(
    words: Array,
    lines: Array,
    spans: Array,
    line_spans: Array,
    weighted: bool,
    scratch: tuple[Array, ...],
    results: Array,
) -> None:
    budgets, marks, stops, masks, carries, powers, values, runs = scratch
    for pair in range(len(spans)):
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] += 1
        for model_line in range(line_spans[pair, 2], line_spans[pair, 3]):
            model = words[lines[model_line] : lines[model_line + 1]]
            for peer_line in range(line_spans[pair, 0], line_spans[pair, 1]):
                peer = words[lines[peer_line] : lines[peer_line + 1]]
                if weighted:
                    _weighted_table(model, peer, stops, powers, values, runs)
                else:
                    _plain_table(model, peer, stops, masks, carries)
                _walk_back(model, peer, stops, marks)
            results[pair, 0] = _spend(model, marks, budgets, powers, weighted, results[pair, 0])
            results[pair, 1] += powers[len(model)]
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] = 0


@helper
def _plain_table(model: Array, peer: Array, stops: Array, masks: Array, carries: Array) -> None:
    """The bit-parallel recurrence: a bit of `level` is 0 where a reference word lengthens the LCS."""
    for block in range(len(model) + 63 >> 6):
        part, row = model[64 * block : 64 * block + 64], stops[block * len(peer) :]
        for i in range(len(part)):
            masks[np.uint32(part[i])] |= ONE << np.uint64(i)
        level = ALL
        for j in range(len(peer)):
            matches = masks[np.uint32(peer[j])]
            gained = level & matches
            total = level + gained + (carries[j] if block else ZERO)
            carries[j] = (gained | level & ~total) >> np.uint64(63)
            level = total | level & ~matches
            row[j] = matches | ~level
        for word in part:
            masks[np.uint32(word)] = ZERO


@helper
def _weighted_table(
    model: Array, peer: Array, stops: Array, powers: Array, values: Array, runs: Array
) -> None:
    """`values` and `runs` hold one column: the weighted length, and the run of matches that ends there."""
    for i in range(len(model)):
        values[i], runs[i] = 0.0, 0
    for j in range(len(peer)):
        diagonal = above = 0.0
        run, word = 0, peer[j]
        for block in range(len(model) + 63 >> 6):
            bits, bit, i = ZERO, ONE, np.uint64(64 * block)
            while bit and i < np.uint64(len(model)):
                left, left_run = values[i], runs[i]
                if model[i] == word:
                    above, runs[i] = diagonal + powers[run + 1] - powers[run], run + 1
                    bits |= bit
                else:
                    bits |= bit * np.uint64(left > above)
                    above, runs[i] = left if left > above else above, 0
                values[i], diagonal, run = above, left, left_run
                bit <<= ONE
                i += ONE
            stops[block * len(peer) + j] = bits


@helper
def _walk_back(model: Array, peer: Array, stops: Array, marks: Array) -> None:
    """Marks the reference words of one longest subsequence. A tie drops the reference's word."""
    i, j = len(model) - 1, len(peer) - 1
    while i >= 0 and j >= 0:
        bits = stops[np.uint64((i >> 6) * len(peer) + j)] << np.uint64(~i & 63)
        if bits:
            i -= np.int64(leading_zeros(bits))
            same = model[np.uint64(i)] == peer[np.uint64(j)]
            marks[np.uint64(i)] |= same
            i -= same
            j -= 1
        else:
            i = (i & ~63) - 1


@helper
def _spend(model: Array, marks: Array, budgets: Array, powers: Array, weighted: bool, hits: float) -> float:
    """Adds a line's marks to `hits` and clears them. A mark without budget does not even end its run."""
    run = 0
    for i in range(len(model)):
        word = np.uint32(model[i])
        hit = marks[i] & (budgets[0, word] > 0) & (budgets[1, word] > 0)
        budgets[0, word] -= hit
        budgets[1, word] -= hit
        run += hit
        marks[i] = False
        if weighted and hit and not marks[i + 1]:
            hits += powers[run]
            run = 0
    return hits if weighted else hits + run
