"""What counts as a word: the script's runs of a-z and 0-9, or words in any writing system."""

import string
import unicodedata

from tacbench.support.unspaced import INVISIBLE, TOKEN, compiled

_ASCII_LETTERS = string.ascii_letters.encode()
_ASCII = bytes(range(128))

# The lowest byte that is in a word though it is no letter or digit of ASCII
LOWEST = {"bytes": 256, "unicode": 128}  # `unicode_words` later splits the words that have such bytes
ALL_BUT_SPACES = 33

_WIDE_OR_NARROW = r"[\uff01-\uffdc]+"  # East Asian forms of letters and digits


def unicode_words(runs: list[bytes]) -> list[bytes]:
    """For each run of UTF-8, its case-folded words with spaces between. Marks stay in their word."""
    text = compiled(INVISIBLE).sub("", b"\n".join(runs).decode(errors="replace"))
    text = compiled(_WIDE_OR_NARROW).sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())
    return " ".join(compiled(rf"{TOKEN}|\n").findall(folded)).encode().split(b"\n")


def loses_most_letters(text: bytes) -> bool:
    """Whether byte tokens would drop more than half of a text's letters."""
    if text.isascii():
        return False
    kept, others = len(text) - len(text.translate(None, _ASCII_LETTERS)), text.translate(None, _ASCII)
    # A byte that is not UTF-8 is taken for a letter of some other encoding.
    return sum(each.isalpha() or each == "\ufffd" for each in others.decode(errors="replace")) > kept
