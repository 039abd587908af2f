"""Length limits: the script's, which apply to raw bytes, and NIST's cut before scoring."""

from tacbench.model import Limit
from tacbench.support.sentences import length_in
from tacbench.support.unspaced import has_unspaced, leading_tokens, leading_words, word_count


def first_words(text: bytes, size: int) -> bytes:
    """The script's `-l`. A blank at the start of a line counts as a word."""
    kept = []
    for line in text.split(b"\n"):
        words = line.split()
        if words and line[:1].isspace():
            words.insert(0, b"")
        if len(words) >= size:
            kept.append(b" ".join(words[:size]))
            break
        kept.append(line)
        size -= len(words)
    return b"\n".join(kept)


def first_bytes(text: bytes, size: int, *, running_total: bool = True) -> bytes:
    """The script's `-b`. Line breaks are free. For ROUGE-L and W, it forgets to keep a running total."""
    kept = []
    for line in text.split(b"\n"):
        kept.append(line[:size])
        if len(line) >= size:
            break
        size -= len(line) if running_total else 0
    return b"\n".join(kept)


def applies(limit: Limit) -> bool:
    """Nobody's summary is cut at a limit that no one stated. A size of 0 is no limit."""
    return limit.stated and limit.size > 0


def exceeds(text: str, limit: Limit, *, as_script: bool = False) -> bool:
    """Whether a summary, a sentence a line, is longer than the limit."""
    by_spaces = as_script and limit.unit == "words"
    return (word_count(text) if by_spaces else length_in(limit.unit, text)) > limit.size


def truncate(text: str, limit: Limit, *, as_script: bool = False) -> str:
    """A summary, a sentence a line, cut at its task's limit if that applies.

    For the script, only spaces part words. Otherwise a text that joins its words is cut by its tokens.
    """
    if not applies(limit):
        return text
    if limit.unit == "bytes":
        return first_bytes(text.encode(errors="replace"), limit.size).decode(errors="ignore")
    lines = [words for line in text.split("\n") if (words := line.split())]
    if limit.unit == "sentences":
        return "\n".join(map(" ".join, lines[: limit.size]))
    kept, room, is_spaced = [], limit.size, not has_unspaced(text)
    for words in lines:
        if room <= 0:
            break
        kept.append(" ".join(words[:room]) if is_spaced else leading_words(" ".join(words), room))
        room -= len(words) if is_spaced else word_count(" ".join(words))
    cut = "\n".join(kept).encode(errors="replace").decode()
    return cut if as_script or not exceeds(cut, limit) else leading_tokens(cut, limit.size)
