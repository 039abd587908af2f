"""Porter's stemmer in two variants: ROUGE's, which makes three passes in step 4, and NLTK's."""

from functools import cache
from pathlib import Path

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

DATA = Path(__file__).parents[1] / "data"
STEPS = ("1a", "1b", "mend", "1c", "2a", "2", "3", "4a", "4b", "4c")
LONGEST_ENDING = 7
DROP_ED_OR_ING, MEND, Y_TO_I = map(STEPS.index, ("1b", "mend", "1c"))
STEP, CUT, REPLACEMENT, MEASURE, VOWELS = range(5)  # the columns of a rule

NEWLINE, SPACE, E, L, Y = b"\n ely"
MOST_GROWTH = 2  # of a word that an exception replaces
LAST_ASCII = 127
IS_VOWEL, STAYS_DOUBLE, ENDS_NO_SHORT_STEM = (
    np.isin(np.arange(256), list(letters)) for letters in (b"aeiou", b"aeiouylsz", b"wxy")
)


def stems(words: bytes, nltk: bool, exceptions: bool) -> bytes:
    """The words stemmed, each with the space or newline that follows it. An exception is only replaced."""
    stemmed = np.empty(len(words) * MOST_GROWTH, np.uint8)
    used = _stem_all(
        np.frombuffer(words, np.uint8), _rules(nltk), *_exceptions(nltk, exceptions), nltk, stemmed
    )
    return stemmed[:used].tobytes()


@cache
def _rules(nltk: bool) -> tuple[Array, Array, Array]:
    """The rules, and sets of them as bits: those of each step, and those that a letter at a place allows.

    Places count from a word's end, and before its start the letter is 0.
    """
    lines = (line.split() for line in (DATA / "porter.txt").read_bytes().splitlines() if line[:1] != b"#")
    own = [fields[:5] for fields in lines if fields[5:] in ([], [b"nltk" if nltk else b"rouge"])]
    rules, steps, allowed = [], np.zeros(len(STEPS), np.uint64), np.zeros((LONGEST_ENDING, 256), np.uint64)
    for number, (step, marked, replacement, measure, vowels) in enumerate(own):
        ending, bit = marked.replace(b"|", b"")[::-1], np.uint64(1 << number)
        packed = int.from_bytes(replacement.strip(b"-"), "little")
        place = STEPS.index(step.decode())
        rules.append((place, len(marked.rpartition(b"|")[2]), packed, int(measure), int(vowels)))
        steps[place] |= bit
        allowed[range(len(ending)), list(ending)] |= bit
        allowed[len(ending) :] |= bit
    return np.array(rules, np.int64), steps, allowed


@cache
def _exceptions(nltk: bool, wanted: bool) -> tuple[Array, Array]:
    """Lines of an irregular form and its base, and a hash table of where they start."""
    lines = (DATA / ("nltk_exceptions.txt" if nltk else "exceptions.txt")).read_bytes() if wanted else b""
    forms, table = np.frombuffer(b"\n" + lines, np.uint8), np.zeros(1 << len(lines).bit_length(), np.uint32)
    _index(forms, table, np.empty_like(forms))
    return forms, table


@kernel
def _index(forms: Array, table: Array, room: Array) -> None:
    for start in range(1, len(forms)):
        if forms[start - 1] == NEWLINE:
            size, key = _copy_word(forms[start:], room)
            table[_find(forms, table, room[:size], key)] = start


@kernel
def _stem_all(
    words: Array, rules: tuple[Array, Array, Array], forms: Array, table: Array, nltk: bool, stemmed: Array
) -> int:
    at = end = 0
    while at < len(words):
        size, key = _copy_word(words[at:], stemmed[end:])
        at += size
        if size > 3:
            word = stemmed[end : end + size]
            form = table[_find(forms, table, word, key)]
            if form:
                size, _ = _copy_word(forms[form + size + 1 :], stemmed[end:])
            else:
                size = _stem(word, *rules, nltk)
        stemmed[end + size] = words[at]
        at, end = at + 1, end + size + 1
    return end


@helper
def _copy_word(text: Array, room: Array) -> tuple[int, int]:
    """Returns the first word's size and its hash."""
    size = key = 0
    while text[np.uint64(size)] > SPACE:
        byte = room[np.uint64(size)] = text[np.uint64(size)]
        size, key = size + 1, 31 * key + byte
    return size, key


@helper
def _find(forms: Array, table: Array, word: Array, key: int) -> int:
    """The slot of a word, or the empty one where it belongs."""
    while table[key & len(table) - 1]:
        form, same = table[key & len(table) - 1], 0
        while same < len(word) and forms[form + same] == word[same]:
            same += 1
        if same == len(word) and forms[form + same] == SPACE:
            break
        key += 1
    return key & len(table) - 1


@helper
def _stem(word: Array, rules: Array, steps: Array, allowed: Array, nltk: bool) -> int:
    """Stems a word in place, and returns its new length."""
    size, to_come = len(word), ~steps[MEND]
    while True:
        fitting = _fitting(word, size, allowed) & to_come
        if not fitting:
            break
        rule, before = rules[trailing_zeros(fitting)], size
        if not (nltk and rule[STEP] == Y_TO_I and (size < 3 or _shape(word, size - 1)[2])):
            size = _apply(word, size, rule)
        if rule[STEP] == DROP_ED_OR_ING and size < before - 1:  # the stem is mended
            last = word[size - 1]
            stays = _shape(word, size)[2] if nltk and last == Y else STAYS_DOUBLE[last]
            if size > 1 and last == word[size - 2] and last <= LAST_ASCII and not stays:
                size -= 1
            elif _fitting(word, size, allowed) & steps[MEND] or _is_short(word, size, nltk):
                word[size] = E
                size += 1
        done = steps[rule[STEP]]
        to_come &= ~(done | done - np.uint64(1))  # the rules stand in the order of their steps
    if word[size - 1] == E:  # step 5
        measure = _shape(word, size - 1)[0]
        if measure > 1 or (measure == 1 and not _is_short(word, size - 1, nltk)):
            size -= 1
    if size > 1 and word[size - 1] == L and word[size - 2] == L and _shape(word, size)[0] > 1:
        size -= 1
    return size


@helper
def _fitting(word: Array, size: int, allowed: Array) -> int:
    """The rules whose ending the word has."""
    rules = ~np.uint64(0)
    for place in range(LONGEST_ENDING):
        inside = place < size
        rules &= allowed[place, np.uint64(word[np.uint64((size - 1 - place) * inside)] * inside)]
    return rules


@helper
def _apply(word: Array, size: int, rule: Array) -> int:
    """Returns the word's new length."""
    measure, vowels, _ = _shape(word, size - rule[CUT])
    if measure >= rule[MEASURE] and vowels >= rule[VOWELS]:
        size, letters = size - rule[CUT], rule[REPLACEMENT]
        while letters:
            word[size] = letters & 255
            letters >>= 8
            size += 1
    return size


@helper
def _is_short(word: Array, size: int, nltk: bool) -> bool:
    """As `hop` and `strap` are, and for NLTK also `us` and `ow`."""
    measure, vowels, _ = _shape(word, size)
    if measure != 1 or vowels != 1 or not _shape(word, size - 1)[2]:
        return False
    return nltk if size == 2 else not ENDS_NO_SHORT_STEM[word[size - 1]]


@helper
def _shape(word: Array, size: int) -> tuple[int, int, bool]:
    """A stem's measure, its number of vowels, and whether it ends in one."""
    measure = vowels = 0
    vowel = False
    for at in range(size):
        previous = vowel
        vowel = IS_VOWEL[word[at]] | ((word[at] == Y) & (at > 0) & (not previous))
        vowels += vowel
        measure += previous & (not vowel)
    return measure, vowels, vowel
