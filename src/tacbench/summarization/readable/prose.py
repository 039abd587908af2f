"""The running text of a saved page or article, without its menus, headings, captions and credits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

import regex

from tacbench.summarization.common.sentences import Sentence
from tacbench.summarization.common.suitability import is_question, is_unbalanced
from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.support.unspaced import word_count
from tacbench.text.tokens import Span, Token
from tacbench.text.vectors import cosines, tf_idf, unit
from tacbench.text.words import STOP_WORDS

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
LEAST_PROSE = 0.2  # of the words; a text with less, such as notes or a transcript, is taken as it is
GAP = 2  # so many lines in a row that are not prose part one block of text from the next
SAME_SUBJECT = 0.15  # the least cosine between the largest block and another that belongs with it
LONGEST_QUOTATION = 5  # sentences; after that, its opening mark was a stray one

_ENDED = regex.compile(r"(?<!\.\.|\.\s\.\s)[\p{Sentence_Terminal};][\p{Pe}\p{Pf}\p{Pi}\"' ]*(?:\[\d+\])*$")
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
    if _length(found) < LEAST_PROSE * _length(sentences):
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
    return replace(sentence, text=_DATELINE.sub("", sentence.text))


def _is_seam(before: Token, word: Token, after: Token) -> bool:
    """A capital that only the start of a sentence explains: "... in May The mayor", not "told The Times"."""
    if word.text in ("'", "‘") and before.end < word.start:
        return before.pos in ("NOUN", "PROPN") and after.pos == "PRON" and after.text.istitle()
    may_end = before.pos in ("NOUN", "PROPN", "NUM", "VERB", "ADJ", "ADV", "PRON") or before.text in (
        ")",
        "’",
    )
    is_common = word.text.istitle() and word.text.lower() in STOP_WORDS and word.pos not in ("PROPN", "NOUN")
    return may_end and is_common and word.text != "I" and after.text[0].isalnum() and not after.text.istitle()


def _is_prose(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    if _FURNITURE.search(sentence.text):
        return False
    is_ended = bool(_ENDED.search(sentence.text))
    if not tokens[0].pos:  # there is no parse
        return is_ended
    states_something = any(token.dep in SUBJECTS for token in tokens) and not is_content_free(tokens)
    is_whole = is_ended or bool(_BULLET.match(sentence.text))
    return is_whole and states_something and not is_attribution(tokens) and not _runs_on(sentence)


def _runs_on(sentence: Sentence) -> bool:
    """A whole clause stands before the main one, with no mark or conjunction between them."""
    tokens, span = sentence.annotation.tokens, sentence.span
    for at, token in enumerate(sentence.tokens, span.start):
        if token.dep == "ccomp" and at < token.head:
            between = tokens[at : token.head]
            if not any(word.tag in (",", ":", "''") for word in between):
                return True
    return False


def _parts_of_quotations(sentences: Sequence[Sentence]) -> Iterator[int]:
    """The numbers of those that start or end inside a quotation, and so may hide who speaks."""
    open_until = 0
    for sentence in sentences:
        starts_inside = sentence.number <= open_until
        if marks := list(_QUOTE_MARK.finditer(sentence.text)):
            open_until = sentence.number + LONGEST_QUOTATION if marks[-1]["opens"] else 0
        if starts_inside or open_until or is_unbalanced(sentence.text):
            yield sentence.number
        open_until *= sentence.number < open_until


def _on_the_main_subject(sentences: Sequence[Sentence]) -> list[Sentence]:
    starts = [at for at, (one, next) in enumerate(pairwise(sentences), 1) if next.number - one.number > GAP]
    blocks = [sentences[start:end] for start, end in pairwise([0, *starts, len(sentences)])]
    vectors = unit(tf_idf([chain.from_iterable(sentence.terms for sentence in block) for block in blocks]))
    main = max(range(len(blocks)), key=lambda at: _length(blocks[at]))
    belongs = cosines(vectors, main) >= SAME_SUBJECT
    return [sentence for at, block in enumerate(blocks) if at == main or belongs[at] for sentence in block]
