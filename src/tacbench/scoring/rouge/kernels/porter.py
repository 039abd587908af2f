"""ROUGE's variant of the Porter stemmer, which makes three passes in step 4."""

from functools import cache
from pathlib import Path

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

RULES = Path(__file__).parents[1] / "data" / "porter.txt"
STEPS = ("1a", "1b", "mend", "1c", "2", "3", "4a", "4b", "4c")
DROP_ED_OR_ING, MEND = STEPS.index("1b"), STEPS.index("mend")
ENDING, MASK, CUT, REPLACEMENT, MEASURE, VOWELS = range(6)  # the columns of a rule

NEWLINE, E, L, Y = b"\nely"
LAST_ASCII = 127
IS_VOWEL, STAYS_DOUBLE, ENDS_NO_SHORT_STEM = (
    np.isin(np.arange(256), list(letters)) for letters in (b"aeiou", b"aeiouylsz", b"wxy")
)


def stems(words: bytes) -> list[bytes]:
    """The stem of each word. Every word is followed by a newline."""
    stemmed = np.empty(len(words), np.uint8)
    used = _stem_all(np.frombuffer(words, np.uint8), *_rules(), stemmed)
    return stemmed[:used].tobytes().splitlines()


@cache
def _rules() -> tuple[Array, Array]:
    """The rules, with their letters packed into integers, and where each step's rules start."""
    rules, steps = [], []
    for line in RULES.read_bytes().splitlines():
        if not line.startswith(b"#"):
            step, marked, replacement, measure, vowels = line.split()
            ending, cut = marked.replace(b"|", b""), len(marked.rpartition(b"|")[2])
            packed = int.from_bytes(replacement.strip(b"-"), "little")
            mask = 256 ** len(ending) - 1
            rules.append((int.from_bytes(ending, "big"), mask, cut, packed, int(measure), int(vowels)))
            steps.append(STEPS.index(step.decode()))
    return np.array(rules, np.int64), np.searchsorted(steps, range(len(STEPS) + 1))


@kernel
def _stem_all(words: Array, rules: Array, steps: Array, stemmed: Array) -> int:
    start = end = 0
    for byte in words:
        if byte == NEWLINE:
            if end - start > 3:
                end = start + _stem(stemmed[start:end], rules, steps)
            start = end + 1
        stemmed[end] = byte
        end += 1
    return end


@helper
def _stem(word: Array, rules: Array, steps: Array) -> int:
    """Stems a word in place, and returns its new length."""
    size, dropped = len(word), False
    for step in range(len(steps) - 1):
        if step == MEND and not dropped:
            continue
        before, size = size, _apply(word, size, rules, steps[step], steps[step + 1])
        dropped = step == DROP_ED_OR_ING and size < before - 1
        if step == MEND and size == before:
            last = word[size - 1]
            if size > 1 and last == word[size - 2] and last <= LAST_ASCII and not STAYS_DOUBLE[last]:
                size -= 1
            elif _shape(word, size)[2]:
                word[size] = E
                size += 1
    if word[size - 1] == E:  # step 5
        measure, _, short = _shape(word, size - 1)
        if measure > 1 or (measure == 1 and not short):
            size -= 1
    if size > 1 and word[size - 1] == L and word[size - 2] == L and _shape(word, size)[0] > 1:
        size -= 1
    return size


@helper
def _apply(word: Array, size: int, rules: Array, first: int, end: int) -> int:
    """Tries the first rule whose ending fits, and returns the word's new length."""
    tail = 0
    for at in range(size - 7 if size > 7 else 0, size):
        tail = tail << 8 | word[at]
    for rule in range(first, end):
        if tail & rules[rule, MASK] == rules[rule, ENDING]:
            measure, vowels, _ = _shape(word, size - rules[rule, CUT])
            if measure >= rules[rule, MEASURE] and vowels >= rules[rule, VOWELS]:
                size -= rules[rule, CUT]
                letters = rules[rule, REPLACEMENT]
                while letters:
                    word[size] = letters & 255
                    letters >>= 8
                    size += 1
            break
    return size


@helper
def _shape(word: Array, size: int) -> tuple[int, int, bool]:
    """A stem's measure, its number of vowels, and whether it is short, as `hop` and `strap` are."""
    measure = vowels = 0
    vowel = previous = False
    for at in range(size):
        previous = vowel
        vowel = IS_VOWEL[word[at]] | ((word[at] == Y) & (at > 0) & (not previous))
        vowels += vowel
        measure += previous & (not vowel)
    return measure, vowels, size > 2 and vowels == 1 and previous and not ENDS_NO_SHORT_STEM[word[size - 1]]
