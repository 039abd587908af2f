"""What the summarization readers share: joining topics to their references and submitted runs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from data_readers.files.folders import natural
from data_readers.formats.checks import INCOMPLETE, quoted
from data_readers.formats.faults import Faults, Unreadable, guarded
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Gold, Limit, PyramidMatches, Split, Submission, Topic

NO_LIMIT = Limit(0, stated=False)


class Grade(NamedTuple):
    """One assessor's score for one summary."""

    run: str
    topic: str
    name: str
    value: float | Unreadable


def word_limit(size: object) -> Limit:
    if not isinstance(size, int) or isinstance(size, bool) or size < 1:
        raise TacbenchError(f"'{size} words' is no length for a summary; give a whole number above 0")
    return Limit(size)


def labelled(
    topics: Sequence[Topic], gold: Gold, source: object, places: Mapping[str, str] | None = None
) -> Split:
    """Either every topic has references, or none has and the split is unlabelled."""
    if not topics:
        raise bad_input(source, None, "holds no topics; check that it is the right file or folder")
    bare = [topic.id for topic in topics if not gold.references.get(topic.id)]
    if len(bare) == len(topics) and not gold.pyramids:
        return Split(tuple(topics), None)
    if 0 < len(bare) < len(topics):
        problem = "has no references, but other topics have; add one, or remove the topic"
        place = f"{places[bare[0]]}, " if places else ""
        also = f". Nor has {quoted(bare[1:], 20)}" if bare[1:] else ""
        raise bad_input(source, f"{place}topic {bare[0]}", problem + also)
    return Split(tuple(topics), gold)


def check_references(split: Split, fewest: int, source: object) -> None:
    """Refuses a copy that has lost some references, since its scores would differ from published ones."""
    faults = Faults()
    for topic, references in split.gold.references.items() if split.gold else ():
        if len(references) < fewest:
            problem = f"has {len(references)} of {fewest} references"
            faults.add(bad_input(source, f"topic {topic}", f"{problem}; {INCOMPLETE}"))
    faults.refuse_if_any()


def submissions(
    summaries: Mapping[str, Mapping[str, str | Unreadable]],
    grades: Iterable[Grade],
    matches: Mapping[str, Mapping[str, PyramidMatches | Unreadable]],
    notes: Mapping[str, str],
) -> tuple[Submission, ...]:
    """The mappings are keyed by run. Where several assessors graded a summary, it gets their mean."""
    given: dict[tuple[str, str, str], list[float | Unreadable]] = defaultdict(list)
    for run, topic, name, value in grades:
        given[run, topic, name].append(value)
    manual: dict[str, dict[str, dict[str, float | Unreadable]]] = {run: {} for run in summaries}
    for (run, topic, name), values in given.items():
        if run in manual:
            manual[run].setdefault(topic, {})[name] = _mean(values)
    return tuple(
        Submission(
            run,
            guarded(summaries[run]),
            {topic: guarded(scores) for topic, scores in manual[run].items()},
            guarded(matches.get(run, {})),
            notes.get(run, ""),
        )
        for run in sorted(summaries, key=natural)
    )


def _mean(grades: Sequence[float | Unreadable]) -> float | Unreadable:
    lost = [grade for grade in grades if isinstance(grade, Unreadable)]
    return lost[0] if lost else fmean(grade for grade in grades if not isinstance(grade, Unreadable))
