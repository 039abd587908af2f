"""Texts as numbered ROUGE tokens. Each distinct word is folded, stopped and stemmed once."""

from collections.abc import Iterable
from functools import cache
from itertools import compress, count
from pathlib import Path
from string import ascii_lowercase, digits
from typing import Any

import numpy as np

from tacbench.scoring.rouge.engine.alphabets import LETTERS, unicode_words
from tacbench.scoring.rouge.kernels import porter
from tacbench.scoring.rouge.kernels.jit import Array
from tacbench.scoring.rouge.kernels.words import Texts, split, substitute
from tacbench.scoring.rouge.metrics import Subsequences
from tacbench.scoring.rouge.settings import Settings
from tacbench.support.sentences import has_marks, summary_sentences

DATA = Path(__file__).parents[1] / "data"


def encoded(texts: Iterable[Any], settings: Settings) -> list[bytes]:
    """The texts in UTF-8, a sentence a line. Bytes are the script's input, and stay as they are."""
    if settings.split_sentences:
        texts = _by_sentence(texts, settings)
    if settings.as_package:  # a few capitals outside ASCII have their lower case inside it
        texts = [text if text.isascii() else text.lower() for text in texts]
    return [text.encode("utf-8", "replace") if isinstance(text, str) else text for text in texts]


def tokenize(texts: list[bytes], settings: Settings) -> tuple[Texts, list[bytes]]:
    """The texts as token numbers, and the spelling of each number."""
    numbered, spellings = split(texts, LETTERS[settings.tokens])
    terms = spellings.splitlines()
    if spellings.isascii() and not settings.stem and not settings.drop_stop_words:
        return numbered, terms

    owners = np.arange(len(terms))  # the word that each term stands for
    if not spellings.isascii():
        terms, owners = _split_further(terms)
    if settings.drop_stop_words:
        own = settings.stop_words
        stop_words = _stop_words() if own is None else {word.casefold().encode() for word in own}
        kept = [term not in stop_words for term in terms]
        terms, owners = list(compress(terms, kept)), owners[kept]
    if settings.stem:
        stems = porter.stems(b"\n".join([*terms, b""]), nltk=settings.as_package)
        irregular = _nltk_exceptions() if settings.as_package else _exceptions()
        terms = list(map(irregular.get, terms, stems)) if settings.exceptions else stems

    first_places: dict[bytes, int] = {}  # equal terms take the number of the first
    numbers = np.fromiter(map(first_places.setdefault, terms, count()), np.int32, len(terms))
    starts = owners.searchsorted(np.arange(numbered.vocabulary_size + 1))
    return substitute(numbered, numbers, starts, sum(map(len, texts))), terms


def _by_sentence(texts: Iterable[str], settings: Settings) -> list[str]:
    """A text is left as it is where `summary_sentences` could not change its score."""
    spaces_matter = settings.max_words or settings.max_bytes
    breaks_matter = any(isinstance(each, Subsequences) and not each.whole for each in settings.metrics)
    return [
        "\n".join(summary_sentences(text, settings.language))
        if spaces_matter or has_marks(text) or (breaks_matter and "\n" not in text.strip())
        else text
        for text in texts
    ]


def _split_further(runs: list[bytes]) -> tuple[list[bytes], Array]:
    """The words in the runs, which may hold any character outside ASCII, and the run that each is from."""
    places = [place for place, run in enumerate(runs) if not run.isascii()]
    sizes = np.ones(len(runs), np.int64)
    for place, words in zip(places, unicode_words([runs[place] for place in places]), strict=True):
        runs[place], sizes[place] = words, len(words.split())
    return b" ".join(runs).split(), np.arange(len(runs)).repeat(sizes)


@cache
def _stop_words() -> frozenset[bytes]:
    return frozenset((DATA / "stop_words.txt").read_bytes().split())


@cache
def _exceptions() -> dict[bytes, bytes]:
    """Irregular forms and their base forms, which are not stemmed further."""
    fields = (DATA / "exceptions.txt").read_bytes().split()
    return dict(zip(fields[::2], fields[1::2], strict=True))


@cache
def _nltk_exceptions() -> dict[bytes, bytes]:
    """The words that NLTK's stemmer treats apart. After one letter, `ies` and `ied` keep their `e`."""
    kept = ("news", "howe", "inning", "outing", "canning", "proceed", "exceed", "succeed")
    forms = {word: word for word in kept} | {f"{word}s": word for word in kept if word.endswith("ing")}
    forms |= {"skies": "sky", "dying": "die", "lying": "lie", "tying": "tie"}
    forms |= {a + end: f"{a}ie" for a in ascii_lowercase + digits for end in ("ies", "ied", "ieds")}
    return {form.encode(): stem.encode() for form, stem in forms.items()}
