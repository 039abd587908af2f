"""Splits bytes into words, and numbers the distinct ones."""

from typing import NamedTuple

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, kernel

NEWLINE = ord("\n")
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing
FIRST_TABLE_BITS = 17


class Texts(NamedTuple):
    """Line i is `words[lines[i]:lines[i + 1]]`, and text t is the lines from `texts[t]` to `texts[t + 1]`."""

    words: Array
    lines: Array
    texts: Array
    vocabulary_size: int

    @property
    def lengths(self) -> Array:
        starts = self.lines[self.texts]
        return starts[1:] - starts[:-1]


def split(texts: list[bytes], letters: Array) -> tuple[Texts, bytes]:
    """The texts as word numbers, and the distinct words in that order, each with a newline.

    `letters` maps each byte to its spelling, or to 0 if it parts words. Lines with no word are left out.
    """
    data = np.frombuffer(b"\n".join([*texts, b""]), np.uint8)
    sizes = np.fromiter(map(len, texts), np.int64, len(texts))
    most = len(data) // 2 + 1
    words, lines = np.empty(most, np.int32), np.empty(most, np.int64)
    first_lines, spellings = np.empty(len(texts) + 1, np.int64), np.empty(len(data), np.uint8)
    bits = min(len(data).bit_length(), FIRST_TABLE_BITS)
    while True:  # a small table is faster, so start again with a larger one only if it fills up
        table = np.zeros((1 << bits, 4), np.int64)
        size, used = _split(data, sizes, letters, table, words, lines, first_lines, spellings)
        if size >= 0:
            lines = lines[: first_lines[-1] + 1]
            return Texts(words[: lines[-1]], lines, first_lines, size), spellings[:used].tobytes()
        bits += 2


def substitute(texts: Texts, terms: Array, counts: Array, vocabulary_size: int) -> Texts:
    """Replaces each word by its terms: word 0 by the first `counts[0]` of `terms`, and so on."""
    starts = np.zeros(len(counts) + 1, np.int64)
    counts.cumsum(out=starts[1:])
    most = len(texts.words) if counts.max(initial=0) <= 1 else counts[texts.words].sum()
    words, lines = np.empty(most, np.int32), np.zeros_like(texts.lines)
    _substitute(texts.words, texts.lines, terms, starts, words, lines)
    return Texts(words[: lines[-1]], lines, texts.texts, vocabulary_size)


@kernel
def _split(
    data: Array,
    sizes: Array,
    letters: Array,
    table: Array,
    words: Array,
    lines: Array,
    first_lines: Array,
    spellings: Array,
) -> tuple[int, int]:
    """A row of `table` holds a word's key, length, number and place in `spellings`."""
    last_slot = len(table) - 1
    at = used = distinct = word_count = line_count = lines[0] = first_lines[0] = 0
    for text in range(len(sizes)):
        end = at + sizes[text] + 1
        while at < end:
            key, length = np.uint64(0), 0
            while letters[data[np.uint64(at)]]:
                letter = letters[data[np.uint64(at)]]
                key = (key << np.uint64(8) | key >> np.uint64(56)) ^ letter  # up to 8 bytes, the word itself
                spellings[np.uint64(used + length)] = letter
                length += 1
                at += 1
            if length:
                slot = np.int64(key * SCRAMBLE >> np.uint64(32)) & last_slot
                while table[slot, 1]:
                    if table[slot, 0] == np.int64(key) and table[slot, 1] == length:
                        unchecked = length - 8  # the key vouches for any 8 bytes in a row
                        while unchecked > 0 and (
                            spellings[table[slot, 3] + unchecked - 1] == spellings[used + unchecked - 1]
                        ):
                            unchecked -= 1
                        if unchecked <= 0:
                            break
                    slot = (slot + 1) & last_slot
                else:
                    if 2 * distinct > last_slot:
                        return -1, 0
                    table[slot, 0], table[slot, 1] = np.int64(key), length
                    table[slot, 2], table[slot, 3] = distinct, used
                    spellings[used + length] = NEWLINE
                    used += length + 1
                    distinct += 1
                words[word_count] = table[slot, 2]
                word_count += 1
            if data[at] == NEWLINE and word_count > lines[line_count]:
                line_count += 1
                lines[line_count] = word_count
            at += 1
        first_lines[text + 1] = line_count
    return distinct, used


@kernel
def _substitute(
    words: Array, lines: Array, terms: Array, starts: Array, new_words: Array, new_lines: Array
) -> None:
    count = 0
    for line in range(1, len(lines)):
        for word in words[lines[line - 1] : lines[line]]:
            at = starts[word]
            while at < starts[word + 1]:
                new_words[count] = terms[at]
                count += 1
                at += 1
        new_lines[line] = count
