"""The union of longest common subsequences behind ROUGE-L and, weighted, ROUGE-W.

Both tables are reduced to one bit a cell, `stops[block, j]`, over blocks of 64 reference words: it is
set where the walk back from summary word j stops dropping reference words.
"""

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel
from tacbench.scoring.rouge.kernels.spans import Spans
from tacbench.scoring.rouge.kernels.words import Texts

ZERO, ONE, ALL = np.uint64(0), np.uint64(1), np.uint64(2**64 - 1)


def subsequence_hits(texts: Texts, spans: Spans, weight: float | None) -> Array:
    """For each pair, its hits and the size of its reference, both weighted if there is a weight."""
    size = spans.longest + 2
    stops = np.empty(spans.most_cells // 64 + size, np.uint64)
    budgets, marks = np.zeros((2, texts.vocabulary_size), np.int32), np.zeros((2, size), np.bool_)
    plain = np.zeros(texts.vocabulary_size, np.uint64), np.empty(size, np.uint64)
    weighted = np.float_power(np.arange(size), weight or 1), np.empty(size), np.empty(size, np.int64)
    scratch, results = (budgets, marks, stops, *plain, *weighted), np.zeros((len(spans.words), 2))
    _subsequence_hits(texts.words, texts.lines, spans.words, spans.lines, bool(weight), scratch, results)
    return results


def subsequence_lengths(texts: Texts, spans: Spans) -> Array:
    """For each pair, the length of the longest common subsequence of its whole texts."""
    lengths, masks = np.zeros(len(spans.words), np.int64), np.zeros(texts.vocabulary_size, np.uint64)
    carries, stops = np.empty((2, spans.longest), np.uint64)
    _subsequence_lengths(
        texts.words, spans.words, np.zeros(spans.longest, np.bool_), masks, carries, stops, lengths
    )
    return lengths


@kernel
def _subsequence_lengths(
    words: Array, spans: Array, no_breaks: Array, masks: Array, carries: Array, stops: Array, lengths: Array
) -> None:
    for pair in range(len(spans)):
        peer, model = words[spans[pair, 0] : spans[pair, 1]], words[spans[pair, 2] : spans[pair, 3]]
        for block in range(len(model) + 63 >> 6):
            gains = ~_plain_block(model, block, peer, no_breaks, stops, masks, carries)
            while gains:
                gains &= gains - ONE
                lengths[pair] += 1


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
    budgets, flags, stops, masks, carries, powers, values, runs = scratch
    marks, line_starts = flags[0], flags[1]
    for pair in range(len(spans)):
        peer_lines = lines[line_spans[pair, 0] : line_spans[pair, 1] + 1]
        first = peer_lines[0]
        peer = words[first : peer_lines[-1]]
        for start in peer_lines:
            line_starts[start - first] = True
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] += 1

        for line in range(line_spans[pair, 2], line_spans[pair, 3]):
            model = words[lines[line] : lines[line + 1]]
            if weighted:
                _weighted_tables(model, peer, line_starts, stops, powers, values, runs)
            else:
                for block in range(len(model) + 63 >> 6):
                    _plain_block(model, block, peer, line_starts, stops[block * len(peer) :], masks, carries)
            for at in range(len(peer_lines) - 1):
                _walk_back(model, peer, peer_lines[at] - first, peer_lines[at + 1] - first, stops, marks)
            results[pair, 0] = _spend(model, marks, budgets, powers, weighted, results[pair, 0])
            results[pair, 1] += powers[len(model)]

        for start in peer_lines:
            line_starts[start - first] = False
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] = 0


@helper
def _plain_block(
    model: Array, block: int, peer: Array, line_starts: Array, row: Array, masks: Array, carries: Array
) -> int:
    """The bit-parallel recurrence: a bit of `level` is 0 where a reference word lengthens the LCS."""
    part = model[64 * block : 64 * block + 64]
    for i in range(len(part)):
        masks[np.uint32(part[i])] |= ONE << np.uint64(i)
    level = ALL
    for j in range(len(peer)):
        level |= ALL * np.uint64(line_starts[j])
        matches = masks[np.uint32(peer[j])]
        gained = level & matches
        total = level + gained + (carries[j] if block else ZERO)
        carries[j] = (gained | level & ~total) >> np.uint64(63)
        level = total | level & ~matches
        row[j] = matches | ~level
    for word in part:
        masks[np.uint32(word)] = ZERO
    return level


@helper
def _weighted_tables(
    model: Array, peer: Array, line_starts: Array, stops: Array, powers: Array, values: Array, runs: Array
) -> None:
    """`values` and `runs` hold one column: the weighted length, and the run of matches that ends there."""
    for j in range(len(peer)):
        if line_starts[j]:
            for i in range(len(model)):
                values[i], runs[i] = 0.0, 0
        diagonal = above = 0.0
        run, word = 0, peer[j]
        for block in range(len(model) + 63 >> 6):
            bits, bit, row = ZERO, ONE, np.uint64(64 * block)
            while bit and row < np.uint64(len(model)):
                left, left_run = values[row], runs[row]
                if model[row] == word:
                    above, runs[row] = diagonal + powers[run + 1] - powers[run], run + 1
                    bits |= bit
                else:
                    bits |= bit * np.uint64(left > above)
                    above, runs[row] = left if left > above else above, 0
                values[row], diagonal, run = above, left, left_run
                bit <<= ONE
                row += ONE
            stops[block * len(peer) + j] = bits


@helper
def _walk_back(model: Array, peer: Array, start: int, end: int, stops: Array, marks: Array) -> None:
    """Marks the reference words of one LCS with a line of the summary. A tie drops the reference's word."""
    i, j = len(model) - 1, end - 1
    while i >= 0 and j >= start:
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
