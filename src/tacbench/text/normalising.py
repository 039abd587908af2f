"""Rewriting that keeps a text's meaning and helps the parser."""

import html
import re
import unicodedata

_IRREGULAR = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_ENDINGS = {"re": "are", "ve": "have", "ll": "will", "m": "am"}  # 's and 'd are ambiguous
_NEGATED = re.compile(r"\b([a-z]+?) ?n['’]t\b", re.IGNORECASE)
_SHORTENED = re.compile(r"(?<=\w)['’](re|ve|ll|m)\b")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", '"': '"'}
_PAIRED = re.compile(r'[()\[\]{}“”"]')
_MARKUP = re.compile(
    r"</?[a-zA-Z][a-zA-Z0-9]*(?: [a-z-]+=[^<>]{0,200})? ?/?>|\[(?:\d{1,3}|edit|citation needed)\]"
)
_CHARACTER_REFERENCE = re.compile(r"&#?\w{1,8};")
_ORNAMENTS = re.compile("[•·▪■►»«¶†‡©®™|*\ufffd]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_SPACED_THOUSANDS = re.compile(r"\b\d{1,3}(?: , \d{3}\b){1,6}")  # as tokenisers leave them
_GLUED = re.compile(r"(?<=[^\W\d][,;])(?=\w)|(?<=\w)(?=[(\[{]\w[\w ])|(?<=\w\w[)\]}])(?=\w)")


def one_line(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return _SPACED_THOUSANDS.sub(lambda number: number[0].replace(" ", ""), line) if " , " in line else line


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    )


def normalise(text: str) -> str:
    """One line, with contractions written out and without unpaired quotes and brackets."""
    return one_line(_drop_unpaired(expand_contractions(text)))


def clean_web_text(text: str) -> str:
    """One line, with contractions written out, no debris of web pages, and glued punctuation spaced."""
    text = _CHARACTER_REFERENCE.sub(lambda reference: html.unescape(reference[0]), text)
    text = _ORNAMENTS.sub(" ", _INVISIBLE.sub("", _MARKUP.sub(" ", text)))
    return one_line(_GLUED.sub(" ", expand_contractions(text)))


def expand_contractions(text: str) -> str:
    if "'" not in text and "’" not in text:
        return text
    text = _NEGATED.sub(_negated, text)
    return _SHORTENED.sub(lambda ending: f" {_ENDINGS[ending[1]]}", text)


def _negated(contraction: re.Match[str]) -> str:
    verb = contraction[1]
    return f"{verb[0]}{_IRREGULAR.get(verb.lower(), verb)[1:]} not"


def _drop_unpaired(text: str) -> str:
    waiting: dict[str, list[int]] = {closer: [] for closer in _CLOSERS.values()}
    stray = set()
    for mark in _PAIRED.finditer(text):
        if waiting.get(mark[0]):
            waiting[mark[0]].pop()
        elif mark[0] in _CLOSERS:
            waiting[_CLOSERS[mark[0]]].append(mark.start())
        else:
            stray.add(mark.start())
    stray.update(*waiting.values())
    return _PAIRED.sub(lambda mark: " " if mark.start() in stray else mark[0], text) if stray else text
