"""What a summary states, apart from its Markdown, its citations and the words that only announce it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tacbench.support.model_text import cleaned_with_places
from tacbench.support.sentences import marked_lines, split_sentences

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

# Words in which a writer speaks of the reply or of its source
_OF_THE_REPLY = """
    summary summaries summarize summarise summarized summarised summarizing summarising sum overview recap
    synopsis rundown breakdown gist digest tl tldr takeaway nutshell article passage text document excerpt
    transcript here below following follows sure certainly absolutely okay ok alright course hope let glad
    happy you word résumé resumen resumo zusammenfassung riassunto sommario samenvatting 摘 总
"""
# Nouns for a part of a text, which make a heading with one word before them
_PARTS = """
    point bullet list idea fact detail information piece content theme topic aspect element finding insight
    conclusion introduction background context abstract outline version note source reference citation
    answer response result outcome step action item section paragraph sentence line story news report paper
    study conversation dialogue discussion meeting email thread call event highlight impact performance
    implication development outlook analysis status update reaction decision recommendation challenge
    feature
"""
# Other words that say nothing about the world by themselves. No word of denial is among them.
_EMPTY = """
    a an the this that these those it its i me my your we s d ll m ve dr is are be been have has can will
    would do and or of in into on at to for from with within about as by per under up down if so some all
    any several more most than only just solely few what which based according provided provide providing
    given give above shared requested request asked cover covering covered capture capturing highlighting
    including include focusing focused describe described discusses discussed mentioned presented contained
    offer written read using keeping break happened key main core major central essential important notable
    relevant top bottom general overall brief briefly concise short shorter longer quick simple plain clear
    detailed condensed comprehensive executive high level final further additional other next original
    english language term format form length limit count glance help know need like want anything thing else
    please feel free ask expand question thank great got voici un une le la l de du texte hier ist eine die
    der des textes artikel aquí un el del texto artículo 以 下 是 这 篇 本 文 章 的 要 结
"""
OF_THE_REPLY, PARTS = frozenset(_OF_THE_REPLY.split()), frozenset(_PARTS.split())
EMPTY = OF_THE_REPLY.union(PARTS, _EMPTY.split())

MOST_LEAD_INS = 8  # commas, colons and prepositions up to which an announcement is looked for

_WORD = re.compile(r"[一-鿿]|[^\W_一-鿿]+")
_PRESENTS = re.compile(
    r"""\b (?: here['’]s | (?:here|below)\ (?:is|are) | voici | hier\ ist | aquí\ \w+ ) \b
    [^:]{,60}? \b (?: summary | overview | recap | points | r[eé]sum\w+ | zusammenfassung ) \b""",
    re.VERBOSE | re.IGNORECASE,
)
_LENGTH = re.compile(
    r"(?i)\b(?:no more than )?(?:[\d–-]+|one|two|three|four|five|single)[ -]"
    r"(?=word|sentence|line|paragraph|bullet|key|main)|(?<=count: )\d+"
)
_LABEL_END = re.compile(r"[:：,]\s+|\s[–—-]\s+|：")
_BEFORE_TOPIC = re.compile(
    r"(?i)\b(?:of|on|about|between|regarding|concerning|titled|from|that|where|showing)\s+"
)
_NUMBERS = r"\d{1,3}(?:\s?[,;–-]\s?\d{1,3})*"
_ADDRESS = r"\((?:[^\s()]|\([^\s()]*\))*\)"
_CITATION = re.compile(
    rf"""\s? (?: \(\[ [^][]* \] {_ADDRESS} \)  # a link in brackets of its own
    | (?: \[\[{_NUMBERS}\]\] | \[\^?{_NUMBERS}\] | \[\^\w+\] | \[(?:source|link)\] ) (?:{_ADDRESS})?
    | [\[(] (?:source|doc|document|passage|ref|cite|citation)s? [:\s]* {_NUMBERS} [\])]
    | 【\d[^【】]*】 )""",
    re.VERBOSE | re.IGNORECASE,
)
_LEFT_OVER = re.compile(
    r"""\s? [(<]? (?:source:\ )? (?:https?://|www\.) \S*[^\s.,;:!?]
    | \*\* | \A[•●◦▪·–]\s+ | \A\|\s* | \s*\|\Z""",
    re.VERBOSE | re.IGNORECASE,
)
_MAY_BE_MARKDOWN = re.compile(r"[*_`\[<&\\~]|\A(?:[-+#>]|\d+[.)])")
_UNDERLINE = re.compile(r"===+|[|: -]*\|[|: -]*")  # of a heading, or of a table's first row


class Statement(NamedTuple):
    text: str  # in plain words
    start: int  # where it is written in the summary
    end: int


class _Text(NamedTuple):
    """Characters, each with its place in the summary."""

    chars: str
    places: Sequence[int]

    def part(self, start: int, end: int | None = None) -> "_Text":
        return _Text(self.chars[start:end], self.places[start:end])

    def parts(self, pieces: Sequence[str]) -> Iterator["_Text"]:
        end = 0
        for piece in pieces:
            start = self.chars.index(piece, end)
            yield self.part(start, end := start + len(piece))

    def without(self, pattern: re.Pattern[str]) -> "_Text":
        gone = {place for found in pattern.finditer(self.chars) for place in range(*found.span())}
        places = [place for number, place in enumerate(self.places) if number not in gone]
        return _Text(pattern.sub("", self.chars), places) if gone else self


def statements(summary: str, language: str = "english") -> list[Statement]:
    """The sentences that claim something. Each line is read by itself, since it may be one sentence."""
    text = _Text(*cleaned_with_places(summary))
    lines = list(text.parts(marked_lines(text.chars)))
    found = []
    for line, following in zip(lines, [*lines[1:], _Text("", ())], strict=False):
        plain, is_heading = _plain(line.without(_CITATION))
        plain = plain.without(_LEFT_OVER)
        if "|" in line.chars and _UNDERLINE.fullmatch(following.chars):
            continue
        is_heading |= bool(_UNDERLINE.fullmatch(following.chars))
        for sentence in plain.parts(split_sentences(plain.chars, language)):
            if said := _stated(sentence, is_heading or sentence.chars.endswith((":", "："))):
                found.append(Statement(said.chars, said.places[0], said.places[-1] + 1))
    return found


def _stated(sentence: _Text, is_heading: bool) -> _Text | None:
    """None if it only announces. Of one that announces and then goes on, the rest."""
    # Whatever is said of the summary itself, as in "Here is a neutral, factual summary", is blanked.
    text, presents = _PRESENTS.subn(lambda found: "here".ljust(len(found[0])), sentence.chars)
    if _announces(text, is_heading or text[-1].isalpha()) or (is_heading and _names_a_topic(text)):
        return None
    ends = [*_LABEL_END.finditer(text), *(_BEFORE_TOPIC.finditer(text) if is_heading else ())]
    for end in sorted(ends, key=re.Match.end)[:MOST_LEAD_INS][::-1]:
        if _announces(text[: end.start()], ":" in end[0]) and _own_words(text[end.end() :]):
            return sentence.part(end.end())
    return None if presents and is_heading and len(_own_words(text)) <= 2 else sentence


def _announces(text: str, is_heading: bool) -> bool:
    """It has only empty words. Outside a heading, one of them must speak of the reply."""
    words = _WORD.findall(text.lower())
    speaks_of_reply = is_heading or not words or any(_is_in(OF_THE_REPLY, word) for word in words)
    return speaks_of_reply and not _own_words(text)


def _names_a_topic(heading: str) -> bool:
    """As "Transport" and "Economic impact" do, which have no predicate."""
    first, *rest = _WORD.findall(heading.lower())
    return first.isalpha() and first != "no" and all(_is_in(PARTS, word) for word in rest)


def _own_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(_LENGTH.sub("", text).lower()) if not _is_in(EMPTY, word)]


def _is_in(words: frozenset[str], word: str) -> bool:
    return word in words or word.removesuffix("s") in words


def _plain(line: _Text) -> tuple[_Text, bool]:
    """A line without its Markdown, and whether it is a heading or wholly emphasized."""
    if not _MAY_BE_MARKDOWN.search(line.chars):
        return line, False
    source = re.sub(r"(?<=\d)\*(?=\d)", "×", line.chars).replace("\r", " ").replace("\0", " ")
    blocks = _markdown().parse(source)
    is_heading = any(block.type == "heading_open" for block in blocks)
    inline = next((block for block in blocks if block.children), None)
    if not (inline and inline.children):
        return _Text("", ()), False
    chars, places, has_plain_words = "", list[int](), False
    cursor = offset = max(source.rfind(inline.content), 0)
    for token in inline.children:
        if token.type in ("text", "code_inline", "text_special"):
            written = token.markup if token.type == "text_special" else token.content
            start = max(source.find(written, cursor), cursor)
            cursor = start + len(written)
            chars += token.content
            places += (line.places[min(start + n, len(source) - 1)] for n in range(len(token.content)))
            has_plain_words |= token.level == 0 and bool(_WORD.search(token.content))
        elif token.type == "link_close":
            cursor = offset + token.meta["end"]
    return _Text(chars, places), is_heading or not (has_plain_words or chars.endswith("."))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt, rules_inline

    def link(state: "StateInline", silent: bool) -> bool:
        """Notes where the address ends, which the parser does not keep."""
        if (found := rules_inline.link(state, silent)) and not silent:
            state.tokens[-1].meta["end"] = state.pos
        return found

    # Without these rules, every word that a reader may see is in a text token.
    parser = MarkdownIt("commonmark").disable(["html_block", "code", "autolink", "reference", "text_join"])
    parser.inline.ruler.at("link", link)
    return parser
