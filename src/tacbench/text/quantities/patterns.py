"""Finding numeric and temporal expressions with regular patterns."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from tacbench.text.lists import entries, table
from tacbench.text.quantities.intervals import Quantity
from tacbench.text.quantities.numerals import NUMBER, SCALE, SCALES, VALUES, either, listed, value_of
from tacbench.text.tokens import Annotation, Token

_DATA = table(Path(__file__).with_name("quantities.toml"))
_ORDINALS = {word: value for value, word in enumerate(entries(_DATA["ordinals"]), 1)}
_MONTHS = {form: month for month in entries(_DATA["months"]) for form in (month, month[:3])}
_MONTHS["sept"] = "september"
_QUANTIFIERS = {
    phrase: sense for sense, phrases in _DATA["quantifiers"].items() for phrase in entries(phrases)
}
_SIDES = {phrase: side for side, phrases in _DATA["sides"].items() for phrase in entries(phrases)}
_CURRENCIES = {sign: unit for unit, signs in _DATA["currencies"].items() for sign in entries(signs)}
_UNITS = {
    spelling: (kind, unit, size)
    for kind, units in _DATA["units"].items()
    for unit, sizes in units.items()
    for spellings, size in sizes.items()
    for spelling in entries(spellings)
}
_MODIFIERS = frozenset({"nummod", "compound", "nmod", "amod", "poss"})
_PART_OF_DECADE = {None: (0, 9), "early": (0, 4), "mid": (3, 7), "late": (5, 9)}
_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)  # unlike str.lower, it keeps every offset


_YEAR = r"(?:1\d|20)\d\d(?!\w|[.,]\d)"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?!\d|[.,:]\d\d\b)"
_MONTH = rf"{either(_MONTHS)}\b"
_NTH = "(?:st|nd|rd|th)"
_UNIT = rf"{either(_UNITS)}(?![a-z])"


def parse_quantities(text: str) -> list[tuple[int, int, Quantity]]:
    """Each expression's offsets in the text, with its quantifier and unit, and its meaning."""
    lowered = text.translate(_LOWER)
    triggers, patterns, before, after = _compiled()
    found: list[tuple[int, int, Quantity]] = []
    end = 0
    for word in re.finditer(r"(?<![\w.])(?:[a-z]+|\.?\d|-(?=\d))|[$€£¥]", lowered):
        if word.start() < end or (word[0].isalpha() and word[0] not in triggers):
            continue
        for pattern, read in patterns:
            if (match := pattern.match(lowered, word.start())) and (quantity := read(match, text)):
                start, earliest, end = match.start(), max(end, match.start() - 20), match.end()
                if quantifier := after.match(lowered, end) or before.search(lowered, earliest, start):
                    start, end = min(start, quantifier.start()), max(end, quantifier.end())
                    if quantity.is_amount:
                        quantity = quantity.bounded(_QUANTIFIERS[_spaced(quantifier[1])])
                found.append((start, end, quantity))
                break
    return found


def find_quantities(annotation: Annotation) -> list[tuple[int, int, Quantity]]:
    """As `parse_quantities`, in tokens, with the noun that a count counts and the side of a date."""
    tokens = annotation.tokens
    found: list[tuple[int, int, Quantity]] = []
    starts = [token.start for token in tokens]
    for first, last, quantity in parse_quantities(annotation.text):
        start, end = bisect_right(starts, first) - 1, bisect_left(starts, last)
        numbers = [token for token in tokens[start:end] if token.dep == "nummod" and token.head >= end]
        if quantity.kind == "count" and numbers:
            noun = tokens[numbers[-1].head]
            noun = tokens[noun.head] if noun.dep == "compound" else noun
            quantity = quantity._replace(counted=noun.lemma.lower())
        if tokens[end - 1].text.lower() == "one" and quantity.low == 1 and not quantity.counted:
            continue  # "one of them", "no one"
        if quantity.kind == "count" and not quantity.counted and _is_label(tokens, start, end):
            continue
        if quantity.kind in ("date", "time") and (side := _side(tokens, start, end)):
            start, quantity = side[0], quantity._replace(side=side[1])
        if not found or found[-1][1] <= start:
            found.append((start, end, quantity))
    return found


def _is_label(tokens: Sequence[Token], start: int, end: int) -> bool:
    """As in "the 747", but not in "the 300 who died"."""
    is_definite = start > 0 and tokens[start - 1].lemma == "the" and tokens[start - 1].head == start
    is_qualified = any(token.head == start and token.dep in ("relcl", "acl") for token in tokens[end:])
    return is_definite and end == start + 1 and tokens[start].text.isdigit() and not is_qualified


def _side(tokens: Sequence[Token], start: int, end: int) -> tuple[int, str] | None:
    """Where "after" starts in "after 2004". In "after the 2004 election", it does not govern the date."""
    last = start - (tokens[start - 1].dep == "det")
    is_object = not any(token.dep in _MODIFIERS and token.head >= end for token in tokens[start:end])
    for first in range(max(last - 3, 0), last) if is_object else ():
        if side := _SIDES.get(" ".join(token.text.lower() for token in tokens[first:last])):
            return first, side
    return None


def _spaced(phrase: str) -> str:
    return " ".join(phrase.replace("-", " ").split())


def _amount(match: re.Match[str], text: str) -> Quantity:
    kind, unit, size = _UNITS.get(_spaced(match["unit"] or ""), ("count", "", 1))
    if match["currency"]:
        kind, unit, size = "money", _CURRENCIES[match["currency"]], 1
    if match["short"] == "m" and kind == "count":
        kind, unit = "measure", "metre"
    elif match["short"]:
        size *= _DATA["short_scales"][match["short"]]
    high = value_of(match["number"]) * (-1 if match["minus"] else 1)
    low = value_of(match["low"]) if match["low"] else high
    scale = SCALES.get(match["number"].rpartition(" ")[2], 1)
    if match["low"] and low * scale <= high:  # "between 5 and 10 million"
        low *= scale
    low, high = sorted(float(f"{value * size:.12g}") for value in (low, high))  # 12 months make a year
    return Quantity(kind, low, high, unit, frozenset(["ago"] if match["ago"] else []))


def _multitude(match: re.Match[str], text: str) -> Quantity:
    least = SCALES[match["scale"]] * {None: 1, "tens": 10, "hundreds": 100}[match["times"]]
    kind, unit, size = _UNITS.get(_spaced(match["unit"] or ""), ("count", "", 1))
    return Quantity(kind, least * size, unit=unit)


def _date(match: re.Match[str], text: str) -> Quantity | None:
    day, year = match["day"] or match["day_after"], match["year"]
    alone = not day and not year
    if text[match.start("month")].islower() and (alone or not year):
        return None  # "may", "march"
    if alone and (match["month"] not in _MONTHS.values() or (match["month"] == "may" and not match.start())):
        return None  # "Jan", "May I"
    details = frozenset([_MONTHS[match["month"]], *([f"day {int(day)}"] if day else [])])
    if not year:
        return Quantity("date", details=details)
    return Quantity("date", int(year), int(year), details=details)


def _iso_date(match: re.Match[str], text: str) -> Quantity:
    details = {entries(_DATA["months"])[int(match["month"]) - 1], f"day {int(match['day'])}"}
    return Quantity("date", int(match["year"]), int(match["year"]), details=frozenset(details))


def _year(match: re.Match[str], text: str) -> Quantity:
    return Quantity("date", int(match[0]), int(match[0]))


def _decade(match: re.Match[str], text: str) -> Quantity:
    first, last = _PART_OF_DECADE[match["part"]]
    return Quantity("date", int(match["decade"]) + first, int(match["decade"]) + last)


def _period(match: re.Match[str], text: str) -> Quantity | None:
    first, last = int(match["first"]), int(match["first"][: -len(match["last"])] + match["last"])
    return Quantity("period", first, last) if first < last else None


def _clock(match: re.Match[str], text: str) -> Quantity:
    hour = int(match["hour"]) % 12 + 12 * (match["half"] == "p") if match["half"] else int(match["hour"])
    minutes = 60 * hour + int(match["minute"] or 0)
    return Quantity("time", minutes, minutes)


def _named_time(match: re.Match[str], text: str) -> Quantity:
    return Quantity("date", details=frozenset(filter(None, match.groups())))


def _ordinal(match: re.Match[str], text: str) -> Quantity:
    digits, tens = match["digits"], VALUES.get(match["tens"], 0)
    rank = int(digits) if digits else tens + _ORDINALS[match["word"]]
    return Quantity("ordinal", rank, rank)


Reader = Callable[[re.Match[str], str], Quantity | None]

# At each place, the first pattern that fits is taken.
_PATTERNS: dict[Reader, str] = {
    _iso_date: rf"(?P<year>{_YEAR})-(?P<month>0[1-9]|1[0-2])-(?P<day>{_DAY})",
    _date: rf"(?:(?P<day>{_DAY}){_NTH}? (?:of )?)?(?P<month>{_MONTH})"
    rf"(?(day)|(?:\.? (?P<day_after>{_DAY}){_NTH}?\b)?)(?:\.? ?,? (?:of )?(?P<year>{_YEAR}))?",
    _period: rf"(?:from |between )?(?P<first>{_YEAR})(?: to | until | ?[-–] ?|(?<=between \d{{4}}) and )"
    rf"(?P<last>{_YEAR}|(?<=[-–])\d\d\b)",
    _decade: r"(?:(?P<part>early|mid|late)[ -])?(?P<decade>(?:1\d|20)\d0)['’]?s\b",
    _year: rf"{_YEAR}(?! ?-?(?:{_UNIT}|{SCALE}))",
    _clock: r"(?P<hour>[01]?\d|2[0-3])(?::(?P<minute>[0-5]\d)(?!\d))?(?: ?(?P<half>[ap])(?:\.m\.|\.?m\b))?"
    r"(?(minute)|(?(half)|(?!)))",
    _named_time: rf"(?:({listed('weekdays')}|{listed('near_days')})(?: ({listed('day_parts')}))?"
    rf"|((?:last|next|this) {listed('calendar_spans')}))\b",
    _ordinal: rf"(?:(?P<digits>\d{{1,9}}){_NTH}"
    rf"|(?:(?P<tens>{listed('tens')})-)?(?P<word>{either(_ORDINALS)}))"
    r"(?:-quarter)?\b",
    _multitude: rf"(?:(?P<times>tens|hundreds) of )?(?P<scale>{either(SCALES)})s\b"
    rf"(?: of (?P<unit>{_UNIT}))?",
    _amount: rf"(?:(?P<between>between [$€£¥]?)?(?P<low>{NUMBER})(?(between) and |[-–](?=\d)))?"
    rf"(?P<minus>(?<![^ (])-)?(?:(?P<currency>{either(_CURRENCIES)}) ?)?"
    rf"(?P<number>{NUMBER})(?P<short>{either(_DATA['short_scales'])}\b)?"
    rf"(?: ?-? ?(?P<unit>{_UNIT})(?:-(?:tall|long|high|wide|deep)\b)?(?P<ago> ago\b)?)?(?(unit)|(?!\w|\.\d))",
}


@cache
def _compiled() -> tuple[set[str], list[tuple[re.Pattern[str], Reader]], re.Pattern[str], re.Pattern[str]]:
    """The words that can start an expression, the patterns, and the quantifiers before and after."""
    triggers = {*VALUES, *_ORDINALS, *_MONTHS, *(sign.rstrip("$") for sign in _CURRENCIES)}
    triggers |= {f"{scale}s" for scale in SCALES}
    triggers |= {*entries(_DATA["weekdays"]), *entries(_DATA["near_days"])}
    triggers |= {"a", "half", "tens", "from", "between", "early", "mid", "late", "last", "next", "this"}
    trailing = [phrase for phrase in _QUANTIFIERS if phrase.startswith("or ")]
    return (
        triggers,
        [(re.compile(pattern), read) for read, pattern in _PATTERNS.items()],
        re.compile(rf"\b({either(phrase for phrase in _QUANTIFIERS if phrase not in trailing)}) $"),
        re.compile(rf" ({either(trailing)})\b"),
    )
