"""The union of longest common subsequences behind ROUGE-L and, weighted, ROUGE-W.

A reference's lines are laid end to end, each after a `gap` that matches nothing, and are worked on together
in blocks of 64 places. Both tables are reduced to one bit a cell, `stops[block, j]`: it is set where the walk
back from summary word j stops dropping reference words.
"""

from typing import Any

import numpy as np
from numba.extending import intrinsic

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel
from tacbench.scoring.rouge.kernels.spans import Spans
from tacbench.scoring.rouge.kernels.words import Texts

ZERO, ONE, TOP = np.uint64(0), np.uint64(1), np.uint64(63)


def subsequence_counts(texts: Texts, spans: Spans, weight: float | None) -> Array:
    """For each pair, the hits and the sizes of both texts, all weighted if there is a weight."""
    size, words = 2 * spans.longest + 130, texts.vocabulary_size + 1  # with the gaps, and whole blocks
    stops, laid_out = np.empty(spans.most_cells // 32 + size, np.uint64), np.empty(size, np.uint32)
    budgets, flags = np.zeros((2, words), np.int32), np.zeros((2, size), np.bool_)
    plain = np.zeros(words, np.uint64), np.empty(size, np.uint64)
    lengths = np.arange(size, dtype=float)
    weighted = (
        np.float_power(lengths, weight) if weight else lengths,
        np.empty(size),
        np.empty(size, np.int64),
    )
    scratch, results = (laid_out, budgets, flags, stops, *plain, *weighted), np.zeros((len(spans.words), 3))
    _subsequence_counts(texts.words, texts.lines, spans.words, spans.lines, bool(weight), scratch, results)
    return results


def whole_subsequence_counts(texts: Texts, spans: Spans) -> Array:
    """For each pair, the length of the longest common subsequence of its whole texts, and their own."""
    results, masks = np.empty((len(spans.words), 3)), np.zeros(texts.vocabulary_size + 1, np.uint64)
    no_breaks, rows = np.zeros(spans.longest, np.bool_), np.empty((2, spans.longest), np.uint64)
    _whole_subsequence_counts(texts.words, spans.words, no_breaks, masks, rows, results)
    return results


@kernel
def _whole_subsequence_counts(
    words: Array, spans: Array, no_breaks: Array, masks: Array, rows: Array, results: Array
) -> None:
    carries, stops = rows[0], rows[1]
    for pair in range(len(spans)):
        peer, model = words[spans[pair, 0] : spans[pair, 1]], words[spans[pair, 2] : spans[pair, 3]]
        carries[: len(peer)], length = ZERO, 0
        for at in range(0, len(model), 64):
            gains = ~_plain_block(model[at : at + 64], peer, no_breaks, stops, masks, carries)
            while gains:
                gains &= gains - ONE
                length += 1
        results[pair, 0], results[pair, 1], results[pair, 2] = length, len(peer), len(model)


@kernel
def _subsequence_counts(
    words: Array,
    lines: Array,
    spans: Array,
    line_spans: Array,
    weighted: bool,
    scratch: tuple[Array, ...],
    results: Array,
) -> None:
    laid_out, budgets, flags, stops, masks, carries, powers, values, runs = scratch
    marks, breaks, gap = flags[0], flags[1], len(masks) - 1
    for pair in range(len(spans)):
        peer_lines = lines[line_spans[pair, 0] : line_spans[pair, 1] + 1]
        model_lines = lines[line_spans[pair, 2] : line_spans[pair, 3] + 1]
        first = peer_lines[0]
        peer = words[first : peer_lines[-1]]
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] += 1
        # A word that the summary lacks is dropped by every walk back, but it ends a run of ROUGE-W.
        # Under a byte limit, the budgets are those of a shorter cut.
        keeps_all = weighted or first != spans[pair, 0]
        model = laid_out[: _lay_out(words, model_lines, budgets[0], keeps_all, laid_out)]
        for start in peer_lines:
            breaks[start - first] = True

        carries[: len(peer)] = ZERO
        if weighted:
            stops[: (len(model) + 63) // 64 * len(peer)], at = ZERO, 1
            for line in range(len(model_lines) - 1):
                own = words[model_lines[line] : model_lines[line + 1]]
                if len(own):
                    _weighted_line(own, at, peer, breaks, stops, powers, values, runs)
                    at += len(own) + 1
        else:
            for at in range(0, len(model), 64):
                _plain_block(model[at : at + 64], peer, breaks, stops[at // 64 * len(peer) :], masks, carries)
        carries[: len(peer)] = ZERO
        for at in range(len(model) - 1 & ~63, -1, -64):
            row, gap_follows = stops[at // 64 * len(peer) :], laid_out[at + 64] == gap
            _walk_back(model[at : at + 64], gap_follows, peer, breaks, row, masks, carries, marks[at:])

        results[pair, 0] = _spend(model, gap, marks, budgets, powers, weighted)
        results[pair, 1] = powers[spans[pair, 1] - spans[pair, 0]]
        for line in range(len(model_lines) - 1):
            results[pair, 2] += powers[model_lines[line + 1] - model_lines[line]]
        for side in range(2):
            for word in words[spans[pair, 2 * side] : spans[pair, 2 * side + 1]]:
                budgets[side, np.uint32(word)] = 0
        for start in peer_lines:
            breaks[start - first] = False


@helper
def _lay_out(words: Array, lines: Array, wanted: Array, keeps_all: bool, room: Array) -> int:
    """Returns the size, with a last gap. More gaps follow, up to the place after the last block."""
    size, gap = 0, len(wanted) - 1
    for line in range(len(lines) - 1):
        room[size] = gap
        size += lines[line] < lines[line + 1]
        for word in words[lines[line] : lines[line + 1]]:
            room[np.uint64(size)] = word
            size += keeps_all | (wanted[np.uint32(word)] > 0)
    room[size : size + 65] = gap
    return size + 1


@helper
def _plain_block(block: Array, peer: Array, breaks: Array, row: Array, masks: Array, carries: Array) -> int:
    """The bit-parallel recurrence: a bit of `level` is 0 where a reference word lengthens the LCS."""
    for i in range(len(block)):
        masks[np.uint32(block[i])] |= ONE << np.uint64(i)
    level = no_gaps = ~masks[-1]  # a carry ends in a gap
    for j in range(len(peer)):
        level |= no_gaps * np.uint64(breaks[j])
        matches = masks[np.uint32(peer[j])]
        gained = level & matches
        total = level + gained + carries[j]
        carries[j] = (gained | level & ~total) >> TOP
        level = (total | level & ~matches) & no_gaps
        row[j] = matches | ~level
    for word in block:
        masks[np.uint32(word)] = ZERO
    return level


@helper
def _weighted_line(
    line: Array, at: int, peer: Array, breaks: Array, stops: Array, powers: Array, values: Array, runs: Array
) -> None:
    """`values` and `runs` hold one column: the weighted length, and the run of matches that ends there."""
    for j in range(len(peer)):
        if breaks[j]:
            for i in range(len(line)):
                values[i], runs[i] = 0.0, 0
        diagonal = above = 0.0
        run, word, row = 0, peer[j], ZERO
        for block in range(at >> 6, at + len(line) + 63 >> 6):
            bits, bit = ZERO, ONE << (np.uint64(at) + row & TOP)
            while bit and row < np.uint64(len(line)):
                left, left_run = values[row], runs[row]
                if line[row] == word:
                    above, runs[row] = diagonal + powers[run + 1] - powers[run], run + 1
                    bits |= bit
                else:
                    bits |= bit * np.uint64(left > above)
                    above, runs[row] = left if left > above else above, 0
                values[row], diagonal, run = above, left, left_run
                bit <<= ONE
                row += ONE
            stops[block * len(peer) + j] |= bits


@helper
def _walk_back(
    block: Array,
    gap_follows: bool,
    peer: Array,
    breaks: Array,
    row: Array,
    masks: Array,
    carries: Array,
    marks: Array,
) -> None:
    """Marks the words of one LCS of each line with each summary line. A tie drops the reference's word.

    Each line has a walker. The bits are mirrored, so that one addition carries every walker to its next stop.
    """
    for i in range(len(block)):
        masks[block[i]] |= ONE << np.uint64(63 - i)
    gaps = masks[-1]
    line_ends = gaps << ONE | np.uint64(gap_follows)
    walkers = matched = marked = ZERO
    for j in range(len(peer) - 1, -1, -1):
        at = np.uint64(j)
        going_on = np.uint64(breaks[at + ONE]) - ONE
        walkers = (walkers + matched) & going_on | line_ends & ~going_on | carries[at]
        passable = ~(_mirrored(row[at]) | gaps)
        total = passable + walkers
        carries[at] = (matched & going_on | passable & ~total) >> TOP
        walkers = total & ~passable
        matched = walkers & masks[np.uint32(peer[at])]
        marked |= matched
    for i in range(len(block)):
        masks[block[i]], marks[i] = ZERO, marked >> np.uint64(63 - i) & ONE


@intrinsic
def _mirrored(_: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, arguments: builder.bitreverse(arguments[0])


@helper
def _spend(model: Array, gap: int, marks: Array, budgets: Array, powers: Array, weighted: bool) -> float:
    """The marks that both texts have words left for. A mark without budget does not even end its run."""
    hits, run = 0.0, 0
    for i in range(len(model)):
        word = model[i]
        hit = marks[i] & (budgets[0, word] > 0) & (budgets[1, word] > 0)
        budgets[0, word] -= hit
        budgets[1, word] -= hit
        run += hit
        if weighted and (word == gap or (hit and not marks[i + 1])):
            hits += powers[run] * hit
            run = 0
    return hits if weighted else run
