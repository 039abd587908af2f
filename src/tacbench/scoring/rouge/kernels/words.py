"""Splits bytes into words, and numbers the distinct ones."""

from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

NEWLINE, FULL = ord("\n"), -1
DIGITS, CAPITALS, SMALL, NOT_ASCII = (*b"09",), (*b"AZ",), (*b"az",), (128, 255)
ONE = np.uint64(1)
KEY, LENGTH, START = range(3)  # the columns that describe a word
SCRAMBLE = 0x2545F4914F6CDD1D  # odd, with well-mixed bits
FIRST_TABLE_BITS = 17
BLOCK, EDGES_AT_ONCE, WORDS_AT_ONCE = 64, 16, 128
PADDING = bytes(BLOCK + 2)  # room to read a block at once, and to look two bytes ahead


class Packed:
    """Texts end to end. Each is copied as it comes, while it is still in the processor's cache."""

    def __init__(self, texts: Iterable[bytes]) -> None:
        stream = BytesIO()
        sizes = [*map(stream.write, texts)]
        stream.write(PADDING)
        self.data, self.sizes = np.frombuffer(stream.getvalue(), np.uint8), np.array(sizes)
        self.largest = max(sizes)

    def unpacked(self) -> list[bytes]:
        return [self.data[start:end].tobytes() for start, end in pairwise([0, *self.sizes.cumsum().tolist()])]

    def mostly_not_ascii(self) -> list[int]:
        """The texts that have more bytes outside ASCII than letters inside it."""
        found = np.empty_like(self.sizes)
        return found[: _mostly_not_ascii(self.data, self.sizes, found)].tolist()


class Texts(NamedTuple):
    """Line i is `words[lines[i]:lines[i + 1]]`, and text t is the lines from `texts[t]` to `texts[t + 1]`."""

    words: Array
    lines: Array
    texts: Array
    vocabulary_size: int


def split(texts: Packed, lowest: int, growth: int = 1) -> tuple[Texts, bytes]:
    """The texts as word numbers, and the distinct words in that order, each with a newline.

    A word is a run of ASCII's letters and digits, and of any bytes from `lowest` up. It loses its capitals.
    """
    total, room = len(texts.data) + len(texts.sizes), texts.largest + len(PADDING)
    words, lines = np.empty(total // 2, np.int32), np.empty(total, np.int64)
    first_lines, spellings = np.empty(len(texts.sizes) + 1, np.int64), np.empty(total, np.uint8)
    slots = growth << min(total.bit_length() - 1, FIRST_TABLE_BITS)
    table, known = np.zeros(slots, np.uint32), np.empty((slots // 2, 3), np.int64)
    scratch = np.empty(room, np.uint8), np.empty(room, np.uint32), np.empty(WORDS_AT_ONCE, np.int64)
    count, line, distinct, used = _split(
        texts.data, texts.sizes, lowest, *scratch, table, known, spellings, words, lines, first_lines
    )
    if distinct == FULL:  # a small table is faster, so a larger one is taken only if that fills up
        return split(texts, lowest, 4 * growth)
    return Texts(words[:count], lines[: line + 1], first_lines, distinct), spellings[:used].tobytes()


def substitute(texts: Texts, terms: Texts, most: int) -> Texts:
    """Replaces word w by line w of `terms`, which gives fewer than `most` words."""
    words, lines = np.empty(most, np.int32), np.zeros(len(texts.lines), np.int64)
    count = _substitute(texts.words, texts.lines, terms.words, terms.lines, words, lines)
    return Texts(words[:count], lines, texts.texts, terms.vocabulary_size)


@kernel
def _mostly_not_ascii(data: Array, sizes: Array, found: Array) -> int:
    start = count = 0
    for text in range(len(sizes)):
        lead, end = 0, start + sizes[text]
        for at in range(start, end, BLOCK):
            letters, own = _within(data, at, CAPITALS) | _within(data, at, SMALL), _first_bits(end - at)
            lead += _bit_count(_within(data, at, NOT_ASCII) & own) - _bit_count(letters & own)
        found[count], start = text, end
        count += lead > 0
    return count


@kernel
def _split(
    data: Array,
    sizes: Array,
    lowest: int,
    spelt: Array,
    edges: Array,
    missed: Array,
    table: Array,
    known: Array,
    spellings: Array,
    words: Array,
    lines: Array,
    first_lines: Array,
) -> tuple[int, int, int, int]:
    """Returns the numbers of words, of lines and of distinct words, and the size of their spellings."""
    start = line = distinct = used = 0
    lines[0] = first_lines[0] = known[0, LENGTH] = 0  # word w has the row w + 1
    for text in range(len(sizes)):
        first, size = lines[line], sizes[text]
        line += _scan(data[start:], size, lowest, spelt, edges, lines[line:])
        numbers = words[first : lines[line]]
        distinct, used = _number(spelt, edges, table, known, spellings, distinct, used, missed, numbers)
        if distinct == FULL:
            break
        first_lines[text + 1], start = line, start + size
    return lines[line], line, distinct, used


@helper
def _scan(text: Array, size: int, lowest: int, spelt: Array, edges: Array, lines: Array) -> int:
    """Spells a text out, and lists where its words start and end. Returns its number of lines.

    A block's bytes are classed all at once, with a bit for each.
    """
    count = line = 0
    inside = overhang = np.uint64(0)  # of the block before
    for at in range(0, size + 1, BLOCK):
        for place in range(BLOCK):
            byte = text[np.uint64(at + place)]
            spelt[np.uint64(at + place)] = byte | (np.uint8(byte - CAPITALS[0]) < 26) << 5
        letters = _within(text, at, DIGITS) | _within(text, at, CAPITALS) | _within(text, at, SMALL)
        letters |= ~_within(text, at, (0, lowest - 1))
        # Dashes and curly quotes, of three bytes each, are quickest dropped here.
        marks = _within(text, at, (0xE2, 0xE2)) & _within(text, at + 1, (0x80, 0x80))
        marks &= _within(text, at + 2, (0x90, 0xA7)) & _first_bits(size - at - 2)
        letters &= ~(marks * np.uint64(0b111) | overhang) & _first_bits(size - at)
        changes = letters ^ (letters << ONE | inside)
        inside, overhang = letters >> np.uint64(63), marks >> np.uint64(62) | marks >> np.uint64(63)
        breaks = _within(text, at, (NEWLINE, NEWLINE)) & _first_bits(size - at)
        while breaks:
            line += 1
            lines[line] = lines[0] + (count + _bit_count(changes & (breaks ^ breaks - ONE)) >> 1)
            breaks &= breaks - ONE
        listed, count = count, count + _bit_count(changes)
        while changes:
            for _ in range(EDGES_AT_ONCE):  # writing too many costs less than guessing when to stop
                edges[np.uint64(listed)] = at + np.int64(trailing_zeros(changes))
                changes, listed = changes & changes - ONE, listed + 1
    lines[line + 1] = lines[0] + (count >> 1)
    return line + 1


@intrinsic
def _within(_: Any, data: Any, start: Any, bounds: Any) -> Any:
    """A bit for each byte of a block, set if that lies within the bounds."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(ir.IntType(8), BLOCK)
        first = builder.gep(context.make_array(data)(context, builder, arguments[0]).data, [arguments[1]])
        block, bits = builder.load(builder.bitcast(first, kind.as_pointer()), align=1), []
        for side, comparison in enumerate((">=", "<=")):
            bound = builder.trunc(builder.extract_value(arguments[2], side), kind.element)
            single = builder.insert_element(kind(None), bound, ir.IntType(32)(0))
            spread = builder.shuffle_vector(single, single, ir.VectorType(ir.IntType(32), BLOCK)(None))
            bits.append(builder.icmp_unsigned(comparison, block, spread))
        return builder.bitcast(builder.and_(*bits), ir.IntType(BLOCK))

    return types.uint64(data, types.int64, types.UniTuple(types.int64, 2)), build


@intrinsic
def _bit_count(_: Any, bits: Any) -> Any:
    return types.int64(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


@helper
def _first_bits(count: int) -> int:
    return np.uint64(-1 if count >= BLOCK else (1 << count) - 1 if count > 0 else 0)


@helper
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
            new_words[count] = terms[at]  # most words have one term; if there is none, it does not count
            count, at = count + np.uint64(at < end), at + ONE
            while at < end:
                new_words[count] = terms[at]
                count, at = count + ONE, at + ONE
        new_lines[line] = count
    return new_lines[-1]
