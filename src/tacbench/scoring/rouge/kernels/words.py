"""Splits bytes into words, and numbers the distinct ones."""

from typing import NamedTuple

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

NEWLINE = ord("\n")
KEY, LENGTH, START, NUMBER = range(4)  # the columns that describe a word
SCRAMBLE = 0x2545F4914F6CDD1D  # odd, with well-mixed bits
FIRST_TABLE_BITS = 17


class Texts(NamedTuple):
    """Line i is `words[lines[i]:lines[i + 1]]`, and text t is the lines from `texts[t]` to `texts[t + 1]`."""

    words: Array
    lines: Array
    texts: Array
    vocabulary_size: int


def split(texts: list[bytes], letters: Array) -> tuple[Texts, bytes]:
    """The texts as word numbers, and the distinct words in that order, each with a newline.

    `letters` maps each byte to its spelling, or to 0 if it parts words. Lines with no word are left out.
    """
    data = np.frombuffer(b"\n".join([*texts, b""]), np.uint8)
    sizes = np.fromiter(map(len, texts), np.int64, len(texts))
    most = len(data) // 2 + 1
    words, lines = np.empty(most, np.int32), np.empty(most, np.int64)
    first_lines, spellings = np.empty(len(texts) + 1, np.int64), np.empty(len(data), np.uint8)
    line, edges = np.empty(sizes.max() + 8, np.uint8), np.empty(sizes.max() + 2, np.uint32)
    results = words, lines, first_lines, spellings
    bits = min(len(data).bit_length(), FIRST_TABLE_BITS)
    while True:  # a small table is faster, so start again with a larger one only if it fills up
        size, used = _split(data, sizes, letters, line, edges, np.zeros((1 << bits, 4), np.int64), results)
        if size >= 0:
            lines = lines[: first_lines[-1] + 1]
            return Texts(words[: lines[-1]], lines, first_lines, size), spellings[:used].tobytes()
        bits += 2


def substitute(texts: Texts, terms: Array, starts: Array, most: int) -> Texts:
    """Replaces word w by `terms[starts[w]:starts[w + 1]]`, which gives `most` words at most."""
    words, lines = np.empty(most, np.int32), np.zeros(len(texts.lines), np.int64)
    _substitute(texts.words, texts.lines, terms, starts.astype(np.uint64), words, lines)
    return Texts(words[: lines[-1]], lines, texts.texts, len(terms))


@kernel
def _split(
    data: Array,
    sizes: Array,
    letters: Array,
    line: Array,
    edges: Array,
    table: Array,
    results: tuple[Array, ...],
) -> tuple[int, int]:
    """Returns the number of distinct words, or -1 if `table` filled up, and the size of their spellings."""
    words, lines, first_lines, spellings = results
    used = distinct = word_count = line_count = lines[0] = first_lines[0] = 0
    at = np.int64(0)
    for text in range(len(sizes)):
        end = at + sizes[text]
        while at <= end:
            at, count = _scan_line(data, at, letters, line, edges)
            for i in range(count):
                start = np.int64(edges[np.uint64(2 * i)])
                length = edges[np.uint64(2 * i + 1)] - start
                key = _key(line, start, length)
                slot = _find(table, key, line, start, length, spellings)
                if not table[slot, LENGTH]:
                    if 2 * distinct >= len(table):
                        return -1, 0
                    table[slot, KEY], table[slot, LENGTH] = key, length
                    table[slot, START], table[slot, NUMBER] = used, distinct
                    for offset in range(length):
                        spellings[used + offset] = line[start + offset]
                    spellings[used + length] = NEWLINE
                    used += length + 1
                    distinct += 1
                words[np.uint64(word_count + i)] = table[slot, NUMBER]
            word_count += count
            line_count += count > 0
            lines[line_count] = word_count
        first_lines[text + 1] = line_count
    return distinct, used


@helper
def _scan_line(data: Array, start: int, letters: Array, line: Array, edges: Array) -> tuple[int, int]:
    """Spells a line out, and lists where its words start and end, without branching.

    Returns the next line's start, and the number of words.
    """
    size = count = byte = 0
    inside = False
    while byte != NEWLINE:
        byte = data[np.uint64(start + size)]
        line[np.uint64(size)] = letter = letters[byte]
        edges[np.uint64(count)] = size
        count += inside ^ (letter != 0)
        inside = letter != 0
        size += 1
    return start + size, count >> 1


@helper
def _key(line: Array, start: int, length: int) -> int:
    """A word's bytes folded onto 8, which are the word itself if that is no longer."""
    key = _eight_bytes(line, start)
    if length <= 8:
        return key << 64 - 8 * length
    for at in range(length - 8, 0, -8):
        key = key * SCRAMBLE + _eight_bytes(line, start + at)
    return key


@helper
def _find(table: Array, key: int, line: Array, start: int, length: int, spellings: Array) -> int:
    """The slot that holds a word, or the empty one where it belongs."""
    slot = np.uint64((key ^ key >> 32 & 0xFFFFFFFF) * SCRAMBLE >> 32)
    while True:
        slot = (slot + np.uint64(1)) & np.uint64(len(table) - 1)
        if table[slot, KEY] == key and table[slot, LENGTH] == length:
            at, other = (
                length - 8,
                table[slot, START],
            )  # if the rest is equal, the key vouches for the first 8
            while at > 0 and _eight_bytes(spellings, other + at) == _eight_bytes(line, start + at):
                at -= 8
            if at <= 0:
                return slot
        elif not table[slot, LENGTH]:
            return slot


@helper
def _eight_bytes(data: Array, start: int) -> int:
    """The compiler makes one load of this."""
    value = 0
    for at in range(8):
        value |= np.int64(data[np.uint64(start + at)]) << 8 * at
    return value


@kernel
def _substitute(
    words: Array, lines: Array, terms: Array, starts: Array, new_words: Array, new_lines: Array
) -> None:
    count = np.uint64(0)
    for line in range(1, len(lines)):
        for word in words[lines[line - 1] : lines[line]]:
            at, end = starts[np.uint32(word)], starts[np.uint32(word + 1)]
            while at < end:
                new_words[count] = terms[at]
                count += np.uint64(1)
                at += np.uint64(1)
        new_lines[line] = count
