"""News stories in the markup of AP, AQUAINT, AQUAINT-2, Gigaword, the Financial Times and the LA Times."""

import datetime
import re
from functools import cache
from itertools import takewhile
from pathlib import Path

from data_readers.files.plain_text import as_passages, paragraphs
from data_readers.formats.checks import date_in, tidy
from data_readers.nist import sgml
from tacbench.errors import bad_input
from tacbench.model import Document

LDC_SUFFIX = re.compile(r"\.LDC\d{4}[A-Z]\d\d$", re.IGNORECASE)
FT_HEADLINE_PREFIX = re.compile(r"^FT \d\d? [A-Z]{3} \d\d / ?")
LA_ID = re.compile(r"LA(\d\d)(\d\d)(\d\d)-")
TYPED_QUOTE = re.compile(r"``|''")
TYPED_DASH = re.compile(r"(?<!\S)_(?!\S)")
# "BEIJING, May 5 (Xinhua) --", "ST. PAUL, Minn. (AP)" or "SOMETOWN, Texas --"
DATELINE = re.compile(
    r"(?:Mc|Mac|De|La)?[A-Z][A-Z .'/-]{1,40}(?:, ?[A-Z][\w .'-]{1,30}){0,3}"
    r"(?:\((?:AP|AFP|Xinhua|XINHUA|CNA|Reuters|UPI|Bloomberg)\) ?(?:--?|[—–_:])?|--|[—–]| - ) ?(?![ a-z-])"
)
LINKS = re.compile(r"On the (Net|Web):", re.IGNORECASE)  # nothing of the story follows it


def document_id(name: str) -> str:
    return LDC_SUFFIX.sub("", name.strip()).upper()


def id_of(record: sgml.Record) -> str:
    return document_id(record.attribute("id") or record.field("DOCNO"))


def story(record: sgml.Record, file: Path, default_id: str = "") -> Document:
    id = id_of(record) or default_id
    headline = FT_HEADLINE_PREFIX.sub("", _respelt(record.field("HEADLINE") or record.field("HEAD")))
    # Some LA Times stories are only a picture's caption.
    body = _body(record.sections("TEXT")) or _body(record.sections("GRAPHIC")) or as_passages([headline])
    if not body:
        raise bad_input(file, record.line, f"document {id} has no text; get a whole copy")
    return Document(id, body, headline=headline, date=_date(id, record))


def _body(sections: list[str]) -> tuple[str, ...]:
    texts = (_respelt(text) for section in sections for text in _paragraphs(section))
    before_links = takewhile(lambda text: not LINKS.match(text), texts)
    kept = [text for text in before_links if not _boilerplate().fullmatch(text)]
    for number, text in enumerate(kept[:3]):  # a byline may come first
        if dateline := DATELINE.match(text):
            kept[number] = text[dateline.end() :]
            break
    return as_passages(kept)


def _paragraphs(markup: str) -> tuple[str, ...]:
    for aside in ("ANNOTATION", "TABLE"):
        markup = " ".join(sgml.split_at(markup, aside)[::2])
    marked = sgml.split_at(markup, "P")
    return tuple(map(sgml.plain, marked)) if len(marked) > 1 else paragraphs(sgml.plain(markup))


def _respelt(text: str) -> str:
    return TYPED_DASH.sub("--", TYPED_QUOTE.sub('"', tidy(text)))


def _date(id: str, record: sgml.Record) -> datetime.date | None:
    if date := date_in(id) or date_in(record.field("DATE_TIME").replace("-", "")):
        return date
    # The LA Times and the Financial Times, all of the 1980s and 1990s, give two digits of the year.
    la = LA_ID.match(id)
    return date_in("19" + (la[3] + la[1] + la[2] if la else record.field("DATE")))


@cache
def _boilerplate() -> re.Pattern[str]:
    lines = Path(__file__).with_name("boilerplate.txt").read_text("utf-8").splitlines()
    return re.compile("|".join(f"(?:{line})" for line in lines if not line.startswith("#")), re.IGNORECASE)
