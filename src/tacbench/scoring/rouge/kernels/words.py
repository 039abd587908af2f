"""Splits bytes into words, and numbers the distinct ones."""

from typing import NamedTuple

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

NEWLINE, NONE = ord("\n"), -1
KEY, LENGTH, START = range(3)  # the columns that describe a word
SCRAMBLE = 0x2545F4914F6CDD1D  # odd, with well-mixed bits
FIRST_TABLE_BITS = 18
TEXTS_AT_ONCE = 200  # few enough to stay in the processor's cache


class Texts(NamedTuple):
    """Line i is `words[lines[i]:lines[i + 1]]`, and text t is the lines from `texts[t]` to `texts[t + 1]`."""

    words: Array
    lines: Array
    texts: Array
    vocabulary_size: int


def split(texts: list[bytes], letters: Array, most_bits: int = FIRST_TABLE_BITS) -> tuple[Texts, bytes]:
    """The texts as word numbers, and the distinct words in that order, each with a newline.

    `letters` maps each byte to its spelling, or to 0 if it parts words. Lines with no word are left out.
    """
    sizes = np.fromiter(map(len, texts), np.int64, len(texts))
    total, longest = int(sizes.sum()) + len(texts), int(sizes.max())
    words, lines = np.empty(total // 2 + 1, np.int32), np.empty(total // 2 + 1, np.int64)
    first_lines, spellings = np.empty(len(texts) + 1, np.int64), np.empty(total, np.uint8)
    slots = 1 << min(total.bit_length(), most_bits)
    table, known = np.full(slots, NONE, np.int32), np.empty((slots // 2, 3), np.int64)
    scratch = np.empty(longest + 8, np.uint8), np.empty(longest + 2, np.uint32), table, known
    distinct = used = lines[0] = first_lines[0] = 0
    for at in range(0, len(texts), TEXTS_AT_ONCE):
        some = slice(at, at + TEXTS_AT_ONCE)
        data = np.frombuffer(b"\n".join([*texts[some], b""]), np.uint8)
        results = words, lines, first_lines[at:], spellings
        distinct, used = _split(data, sizes[some], letters, distinct, used, scratch, results)
        if distinct == NONE:  # a small table is faster, so a larger one is taken only if that fills up
            return split(texts, letters, most_bits + 2)
    lines = lines[: first_lines[-1] + 1]
    return Texts(words[: lines[-1]], lines, first_lines, distinct), spellings[:used].tobytes()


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
    distinct: int,
    used: int,
    scratch: tuple[Array, ...],
    results: tuple[Array, ...],
) -> tuple[int, int]:
    """Returns how many words are now known, or NONE if no more fit, and the size of their spellings."""
    line, edges, table, known = scratch
    words, lines, first_lines, spellings = results
    line_count = first_lines[0]
    word_count = lines[line_count]
    at = np.int64(0)
    for text in range(len(sizes)):
        end = at + sizes[text]
        while at <= end:
            at, count = _scan_line(data, at, letters, line, edges)
            for i in range(count):
                start = np.int64(edges[np.uint64(2 * i)])
                length = edges[np.uint64(2 * i + 1)] - start
                key = _key(line, start, length)
                slot = _find(table, known, key, line, start, length, spellings)
                if table[slot] == NONE:
                    if distinct == len(known):
                        return NONE, 0
                    table[slot] = distinct
                    known[distinct, KEY], known[distinct, LENGTH], known[distinct, START] = key, length, used
                    for offset in range(length):
                        spellings[used + offset] = line[start + offset]
                    spellings[used + length] = NEWLINE
                    used += length + 1
                    distinct += 1
                words[np.uint64(word_count + i)] = table[slot]
            word_count += count
            line_count += count > 0
            lines[line_count] = word_count
        first_lines[text + 1] = line_count
    return distinct, used


@helper
def _scan_line(data: Array, start: int, letters: Array, line: Array, edges: Array) -> tuple[int, int]:
    """Spells a line out, and lists its words' edges. Returns the next line's start, and how many words."""
    size = count = byte = 0
    inside = False
    while byte != NEWLINE:
        byte = data[np.uint64(start + size)]
        letter = letters[byte]
        if byte == 0xE2 and data[start + size + 1] == 0x80 and 0x90 <= data[start + size + 2] <= 0xA7:
            letter, start = letters[NEWLINE], start + 2  # dashes and curly quotes are quickest dropped here
        line[np.uint64(size)] = letter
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
def _find(
    table: Array, known: Array, key: int, line: Array, start: int, length: int, spellings: Array
) -> int:
    """The slot that holds a word's number, or the empty one where it belongs."""
    slot = np.uint64((key ^ key >> 32 & 0xFFFFFFFF) * SCRAMBLE >> 32)
    while True:
        slot = (slot + np.uint64(1)) & np.uint64(len(table) - 1)
        if table[slot] == NONE:
            return slot
        word = np.uint32(table[slot])
        if known[word, KEY] == key and known[word, LENGTH] == length:
            at, other = length - 8, known[word, START]  # given the rest, the key vouches for the first 8
            while at > 0 and _eight_bytes(spellings, other + at) == _eight_bytes(line, start + at):
                at -= 8
            if at <= 0:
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
