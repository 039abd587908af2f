"""Splits bytes into words, and numbers the distinct ones."""

from typing import NamedTuple

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

NEWLINE, FULL = ord("\n"), -1
KEY, LENGTH, START = range(3)  # the columns that describe a word
SCRAMBLE = 0x2545F4914F6CDD1D  # odd, with well-mixed bits
FIRST_TABLE_BITS = 17
TEXTS_AT_ONCE, WORDS_AT_ONCE = 200, 128  # few enough to stay in the processor's cache


class Texts(NamedTuple):
    """Line i is `words[lines[i]:lines[i + 1]]`, and text t is the lines from `texts[t]` to `texts[t + 1]`."""

    words: Array
    lines: Array
    texts: Array
    vocabulary_size: int


def split(texts: list[bytes], letters: Array, growth: int = 1) -> tuple[Texts, bytes]:
    """The texts as word numbers, and the distinct words in that order, each with a newline.

    `letters` maps each byte to its spelling, or to 0 if it parts words.
    """
    sizes = [*map(len, texts)]
    total = sum(sizes) + len(texts) + 8  # with newlines, and room to move eight bytes at once
    words, lines = np.empty(total // 2, np.int32), np.empty(total, np.int64)
    first_lines, spellings = np.empty(len(texts) + 1, np.int64), np.empty(total, np.uint8)
    slots = growth << min(total.bit_length() - 1, FIRST_TABLE_BITS)
    table, known = np.zeros(slots, np.uint32), np.empty((slots // 2, 3), np.int64)
    missed = np.empty(WORDS_AT_ONCE, np.int64)
    distinct = used = lines[0] = first_lines[0] = known[0, LENGTH] = 0  # word w has the row w + 1
    for at in range(0, len(texts), TEXTS_AT_ONCE):
        some = slice(at, at + TEXTS_AT_ONCE)
        data = np.frombuffer(b"\n".join([*texts[some], bytes(8)]), np.uint8)
        spelt, edges = np.empty(len(data), np.uint8), np.empty(len(data), np.uint32)
        first, end = _scan(data, np.array(sizes[some]), letters, spelt, edges, lines, first_lines[at:])
        distinct, used = _number(
            spelt, edges, table, known, spellings, distinct, used, missed, words[first:end]
        )
        if distinct == FULL:  # a small table is faster, so a larger one is taken only if that fills up
            return split(texts, letters, 4 * growth)
    return Texts(words[:end], lines[: first_lines[-1] + 1], first_lines, distinct), spellings[:used].tobytes()


def substitute(texts: Texts, terms: Texts, most: int) -> Texts:
    """Replaces word w by line w of `terms`, which gives `most` words at most."""
    words, lines = np.empty(most, np.int32), np.zeros(len(texts.lines), np.int64)
    count = _substitute(texts.words, texts.lines, terms.words, terms.lines, words, lines)
    return Texts(words[:count], lines, texts.texts, terms.vocabulary_size)


@kernel
def _scan(
    data: Array, sizes: Array, letters: Array, spelt: Array, edges: Array, lines: Array, first_lines: Array
) -> tuple[int, int]:
    """Spells the texts out, and lists where their words start and end. Returns the range of their places."""
    line, first = first_lines[0], lines[first_lines[0]]
    at = count = 0
    inside = False
    for text in range(len(sizes)):
        end = at + sizes[text]
        while at <= end:
            byte = data[np.uint64(at)]
            letter = spelt[np.uint64(at)] = letters[byte]
            edges[np.uint64(count)] = at
            if byte == 0xE2 and data[at + 1] == 0x80 and 0x90 <= data[at + 2] <= 0xA7:
                letter, at = letters[NEWLINE], at + 2  # dashes and curly quotes are quickest dropped here
            count += inside ^ (letter != 0)
            inside = letter != 0
            if byte == NEWLINE:
                line += 1
                lines[line] = first + (count >> 1)
            at += 1
        first_lines[text + 1] = line
    return first, lines[line]


@kernel
def _number(
    spelt: Array,
    edges: Array,
    table: Array,
    known: Array,
    spellings: Array,
    distinct: int,
    used: int,
    missed: Array,
    words: Array,
) -> tuple[int, int]:
    """Returns how many words are now known, or FULL if no more fit, and the size of their spellings."""
    for first in range(0, len(words), len(missed)):
        some, numbers = edges[2 * first :], words[first : first + len(missed)]
        for i in missed[: _number_short(spelt, some, table, known, numbers, missed)]:
            start, length = _span(some, i)
            key = _key(spelt, start, length)
            slot = _find(table, known, key, spelt, start, length, spellings)
            if not table[slot]:
                distinct += 1
                if distinct == len(known):
                    return FULL, 0
                known[distinct, KEY], known[distinct, LENGTH], known[distinct, START] = key, length, used
                _copy(spelt, start, length, spellings, used)
                table[slot] = distinct
                used += length + 1
            numbers[i] = table[slot] - 1
    return distinct, used


@helper
def _number_short(spelt: Array, edges: Array, table: Array, known: Array, words: Array, missed: Array) -> int:
    """Numbers the short words that are in their first slot, and lists the rest, with no branch to guess."""
    count = 0
    for i in range(len(words)):
        start, length = _span(edges, i)
        key = _eight_bytes(spelt, start) << (64 - 8 * length & 63)
        row = table[_first_slot(table, key)]
        words[i], missed[np.uint64(count)] = row - 1, i
        count += (known[row, KEY] != key) | (known[row, LENGTH] != length) | (length > 8)
    return count


@helper
def _span(edges: Array, word: int) -> tuple[int, int]:
    start = np.int64(edges[np.uint64(2 * word)])
    return start, edges[np.uint64(2 * word + 1)] - start


@helper
def _first_slot(table: Array, key: int) -> int:
    return np.uint64((key ^ key >> 32 & 0xFFFFFFFF) * SCRAMBLE >> 32 & len(table) - 1)


@helper
def _copy(spelt: Array, start: int, length: int, spellings: Array, used: int) -> None:
    at = 0
    while at < length:
        eight = _eight_bytes(spelt, start + at)
        for byte in range(8):
            spellings[np.uint64(used + at + byte)] = eight >> 8 * byte
        at += 8
    spellings[used + length] = NEWLINE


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
    """The slot that holds a word's row of `known`, or the empty one where it belongs."""
    slot = _first_slot(table, key)
    while table[slot]:
        row = table[slot]
        if known[row, KEY] == key and known[row, LENGTH] == length:
            at, other = length - 8, known[row, START]  # given the rest, the key vouches for the first 8
            while at > 0 and _eight_bytes(spellings, other + at) == _eight_bytes(line, start + at):
                at -= 8
            if at <= 0:
                break
        slot = (slot + np.uint64(1)) & np.uint64(len(table) - 1)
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
) -> int:
    count = np.uint64(0)
    for line in range(1, len(lines)):
        for word in words[lines[line - 1] : lines[line]]:
            at, end = np.uint64(starts[np.uint32(word)]), np.uint64(starts[np.uint32(word + 1)])
            while at < end:
                new_words[count] = terms[at]
                count += np.uint64(1)
                at += np.uint64(1)
        new_lines[line] = count
    return new_lines[-1]
