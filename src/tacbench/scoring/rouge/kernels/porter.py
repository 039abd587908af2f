"""Porter's stemmer in two variants: ROUGE's, which makes three passes in step 4, and NLTK's."""

from functools import cache
from pathlib import Path

import numpy as np

from tacbench.scoring.rouge.kernels.jit import Array, helper, kernel

RULES = Path(__file__).parents[1] / "data" / "porter.txt"
STEPS = ("1a", "1b", "mend", "1c", "2a", "2", "3", "4a", "4b", "4c")
DROP_ED_OR_ING, MEND, Y_TO_I = map(STEPS.index, ("1b", "mend", "1c"))
ENDING, MASK, CUT, REPLACEMENT, MEASURE, VOWELS = range(6)  # the columns of a rule

NEWLINE, E, L, Y = b"\nely"
LAST_ASCII = 127
IS_VOWEL, STAYS_DOUBLE, ENDS_NO_SHORT_STEM = (
    np.isin(np.arange(256), list(letters)) for letters in (b"aeiou", b"aeiouylsz", b"wxy")
)


def stems(words: bytes, nltk: bool) -> list[bytes]:
    """The stem of each word. Every word is followed by a newline."""
    stemmed = np.empty(len(words), np.uint8)
    used = _stem_all(np.frombuffer(words, np.uint8), *_rules(b"nltk" if nltk else b"rouge"), nltk, stemmed)
    return stemmed[:used].tobytes().splitlines()


@cache
def _rules(variant: bytes) -> tuple[Array, Array]:
    """The rules, with their letters packed into integers, and where each step's rules start."""
    rules, steps = [], []
    for line in RULES.read_bytes().splitlines():
        if not line.startswith(b"#") and line.split()[5:] in ([], [variant]):
            step, marked, replacement, measure, vowels = line.split()[:5]
            ending, cut = marked.replace(b"|", b""), len(marked.rpartition(b"|")[2])
            packed = int.from_bytes(replacement.strip(b"-"), "little")
            mask = 256 ** len(ending) - 1
            rules.append((int.from_bytes(ending, "big"), mask, cut, packed, int(measure), int(vowels)))
            steps.append(STEPS.index(step.decode()))
    return np.array(rules, np.int64), np.searchsorted(steps, range(len(STEPS) + 1))


@kernel
def _stem_all(words: Array, rules: Array, steps: Array, nltk: bool, stemmed: Array) -> int:
    start = end = 0
    for byte in words:
        if byte == NEWLINE:
            if end - start > 3:
                end = start + _stem(stemmed[start:end], rules, steps, nltk)
            start = end + 1
        stemmed[end] = byte
        end += 1
    return end


@helper
def _stem(word: Array, rules: Array, steps: Array, nltk: bool) -> int:
    """Stems a word in place, and returns its new length."""
    size, dropped = len(word), False
    for step in range(len(steps) - 1):
        if step == MEND and not dropped:
            continue
        if nltk and step == Y_TO_I and (size < 3 or word[size - 1] != Y or _shape(word, size - 1)[2]):
            continue
        before, size = size, _apply(word, size, rules, steps[step], steps[step + 1])
        dropped = step == DROP_ED_OR_ING and size < before - 1
        if step == MEND and size == before:
            last = word[size - 1]
            stays = _shape(word, size)[2] if nltk and last == Y else STAYS_DOUBLE[last]
            if size > 1 and last == word[size - 2] and last <= LAST_ASCII and not stays:
                size -= 1
            elif _is_short(word, size, nltk):
                word[size] = E
                size += 1
    if word[size - 1] == E:  # step 5
        measure = _shape(word, size - 1)[0]
        if measure > 1 or (measure == 1 and not _is_short(word, size - 1, nltk)):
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
