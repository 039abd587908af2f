"""The running text of a saved page or article, without its menus, headings, captions and credits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

import regex

from tacbench.summarization.common.compression import FINITE
from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.common.suitability import is_question, is_short, is_unbalanced
from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.support.unspaced import word_count
from tacbench.text.tokens import Span, Token
from tacbench.text.vectors import cosines, count_matrix, unit
from tacbench.text.words import STOP_WORDS

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
# A text with less prose, such as notes or a transcript, is taken as it is. A long page may be mostly menus.
LEAST_PROSE, LEAST_IN_A_PAGE, PAGE_WORDS = 0.5, 0.2, 200
GAP = 2  # so many lines in a row that are not prose part one block of text from the next
SAME_SUBJECT = 0.15  # the least cosine between the largest block and another that belongs with it
LONGEST_QUOTATION = 5  # sentences; after that, its opening mark was a stray one

_ENDED = regex.compile(r"(?<!\.\.|\.\s\.\s)[\p{Sentence_Terminal};][\p{Pe}\p{Pf}\p{Pi}\"' ]*(?:\[\d+\])*$")
_LAST_WORDS = frozenset({"NOUN", "PROPN", "NUM", "VERB", "ADJ", "ADV", "PRON"})
_MARKS = frozenset({",", ":", "''"})  # as tags
_NAME_STARTS_A_CLAUSE = regex.compile("V[^V]*wN+V")
_BULLET = regex.compile(r"^[-*•–]\s+")
_DATELINE = regex.compile(  # as in "Oslo (AP) - " and "OSLO, Norway - "
    r"""^(?:(?:\p{Lu}[\w.]*,?\ ){0,4} \(\p{Lu}[\w\ ]{1,20}\) (?:\ ?[-–—]+\ ?)?
         | \p{Lu}{3}[\p{Lu}\ .]* (?:,\ [\w.\ ]{2,20})? \ ?(?:[–—]|--?\ )\ ?) (?=[\p{Lu}\d"'“‘])""",
    regex.VERBOSE,
)
_FURNITURE = regex.compile(
    r"""^\# | https?:// | © | \ \|\  | \ball\ rights\ reserved\b
    | \bcontributed\ to\ this\ (?:report|story|article)\b
    | ^(?:photo\w*|image|picture\w*|caption|credit|video|source|related|read\ \w+|fig\w*\.?\ \d+)(?:\ \w+)?:
    | \b(?:pictured(?:\ (?:above|below|here|left|right)|[,)]) | (?:file|stock)\ (?:photo|image|picture))
    | \((?:pictured\b[^()]*|(?:\w+\ )?(?:left|right|above|below|centre|center|inset)(?:,[^()]*)?)\)""",
    regex.VERBOSE | regex.IGNORECASE,
)
_QUOTE_MARK = regex.compile(r"""(?P<opens>(?<![\w.,!?])(?:["“](?=\w)|['‘](?=\p{Lu})))|(?<=\S)["”'’](?!\w)""")


def prose(sentences: Sequence[Sentence], for_query: bool) -> list[Sentence]:
    """Of one document. Asides such as teasers, and parts of quotations, stay only for a query to find."""
    found = [trimmed for trimmed in map(_trimmed, sentences) if _is_prose(trimmed)]
    length = _length(sentences)
    if _length(found) < length * (LEAST_IN_A_PAGE if length > PAGE_WORDS else LEAST_PROSE):
        return list(sentences)
    if for_query:
        return found
    broken, found = set(_parts_of_quotations(sentences)), _on_the_main_subject(found)
    return [s for s in found if s.number not in broken and not is_question(s.text)] or found


def _length(sentences: Sequence[Sentence]) -> int:
    return sum(word_count(sentence.text) for sentence in sentences)


def _trimmed(sentence: Sentence) -> Sentence:
    """Without a dateline, or a caption that has run into it for lack of a full stop."""
    tokens, span = sentence.annotation.tokens, sentence.span
    if seams := [at for at in range(span.start + 3, span.end - 3) if _is_seam(*tokens[at - 1 : at + 2])]:
        text = " ".join(sentence.annotation.quote(seams[-1], span.end).split())
        return replace(sentence, text=text, span=Span(seams[-1], span.end))
    return replace(sentence, text=_DATELINE.sub("", sentence.text).removesuffix(" '"))  # the next one's mark


def _is_seam(before: Token, word: Token, after: Token) -> bool:
    """A capital that only the start of a sentence explains: "... in May The mayor", not "told The Times"."""
    if word.text in ("'", "‘") and before.end < word.start:
        return before.pos in ("NOUN", "PROPN") and after.pos == "PRON" and after.text.istitle()
    may_end = before.pos in _LAST_WORDS or before.text in (")", "’")
    is_common = word.text.istitle() and word.text.lower() in STOP_WORDS and word.pos not in ("PROPN", "NOUN")
    starts_a_name = after.text.istitle() and not (word.text in ("A", "An") and before.text.islower())
    return may_end and is_common and word.text != "I" and after.text[0].isalnum() and not starts_a_name


def _is_prose(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    if _FURNITURE.search(sentence.text):
        return False
    if _BULLET.match(sentence.text):
        return not is_short(sentence.text)
    is_ended = bool(_ENDED.search(sentence.text))
    if not tokens[0].pos:  # there is no parse
        return is_ended
    states_something = any(token.dep in SUBJECTS for token in tokens) and not is_content_free(tokens)
    return is_ended and states_something and not is_attribution(tokens) and not _runs_on(sentence)


def _runs_on(sentence: Sentence) -> bool:
    """A second clause follows a first, with no mark or conjunction between them."""
    tokens, span = sentence.annotation.tokens, sentence.span
    for at, token in enumerate(sentence.tokens, span.start):
        if (
            token.dep == "ccomp"
            and at < token.head
            and _MARKS.isdisjoint(t.tag for t in tokens[at : token.head])
        ):
            return True
    # A parse seldom shows it, so also look for a finite verb, a common word, a name and another finite verb.
    shape = "".join(_shape(tokens, at) for at in range(span.start, span.end))
    return _NAME_STARTS_A_CLAUSE.search(shape) is not None


def _shape(tokens: Sequence[Token], at: int) -> str:
    token = tokens[at]
    if token.tag in FINITE or token.pos == "PROPN":
        return "V" if token.tag in FINITE else "N"
    is_title = token.head > at and token.dep in ("compound", "amod", "nmod")
    return "w" if token.pos in ("NOUN", "ADV") and token.text.islower() and not is_title else "-"


def _parts_of_quotations(sentences: Sequence[Sentence]) -> Iterator[int]:
    """The numbers of those that start or end inside a quotation, and so may hide who speaks."""
    inside_until = 0
    for sentence in sentences:
        starts_inside, ends_inside = sentence.number <= inside_until, False
        if marks := list(_QUOTE_MARK.finditer(sentence.text)):
            starts_inside |= not marks[0]["opens"] and sentence.text[marks[0].start() - 1] == ","
            ends_inside = bool(marks[-1]["opens"])
            inside_until = sentence.number + LONGEST_QUOTATION if ends_inside else 0
        if starts_inside or ends_inside or is_unbalanced(sentence.text):
            yield sentence.number


def _on_the_main_subject(sentences: Sequence[Sentence]) -> list[Sentence]:
    starts = [at for at, (one, next) in enumerate(pairwise(sentences), 1) if next.passage - one.passage > GAP]
    blocks = [sentences[start:end] for start, end in pairwise([0, *starts, len(sentences)])]
    counts, _ = count_matrix([chain.from_iterable(sentence.terms for sentence in block) for block in blocks])
    main = max(range(len(blocks)), key=lambda at: _length(blocks[at]))
    belongs = cosines(unit(counts), main) >= SAME_SUBJECT
    return [sentence for at, block in enumerate(blocks) if at == main or belongs[at] for sentence in block]
