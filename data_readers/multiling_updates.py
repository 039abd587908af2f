"""An open update task, made by splitting each of MultiLing's topics by date."""

from dataclasses import replace

from data_readers import multiling
from data_readers.files.folders import locate
from data_readers.formats.checks import Expected, check_counts
from tacbench.errors import bad_input
from tacbench.model import Corpus, Gold, Split, Task, Topic

EXPECTED = {"test": {"topics": 20, "documents": 100}}


def read(
    path: str | None = None,
    language: str = "english",
    max_words: int = 125,
    references: bool = True,
    expected: Expected = EXPECTED,
) -> Corpus:
    """Each topic's earlier articles are set A, and its later ones set B.

    path: a copy of MultiLing 2011; None: the one in the data folder
    language: english, arabic, czech, french, greek, hebrew or hindi
    max_words: for each set; the two together have the 250 of the references
    references: give both sets the whole topic's references, for the scorer `joined_rouge`
    expected: the counts that a whole copy has; None: no check
    """
    folder = locate(path, "multiling2011")
    whole = multiling.read(str(folder), language, max_words, None).splits["test"]
    if undated := [
        document.id for topic in whole.topics for document in topic.documents if not document.date
    ]:
        problem = "has no date, which the English article gives; get a whole copy"
        raise bad_input(folder, f"article {undated[0]}", problem)
    sets = tuple(half for topic in whole.topics for half in _halves(topic))
    written = whole.gold.references if whole.gold and references else {}
    gold = Gold(references={half.id: written[half.group] for half in sets if half.group in written})
    return check_counts(Corpus(Task.SUMMARIZATION, {"test": Split(sets, gold)}), expected, folder)


def _halves(topic: Topic) -> tuple[Topic, Topic]:
    ordered = tuple(sorted(topic.documents, key=lambda document: (document.date, document.id)))
    middle = (len(ordered) + 1) // 2
    first = replace(topic, id=f"{topic.id}-A", documents=ordered[:middle], group=topic.id, tags={"set": "A"})
    second = replace(first, id=f"{topic.id}-B", documents=ordered[middle:], previous=first, tags={"set": "B"})
    return first, second
