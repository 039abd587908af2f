"""Loads of any size, made of SQuALITY's text, and one of SummEval's."""

import re
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tacbench.config.compose import load
from tacbench.model import Limit
from tacbench.scoring.rouge.limits import truncate
from tests.scoring.rouge.random_jobs import eval_element, write_config

TOPICS, SYSTEMS = 44, 45
NIST_FLAGS = "-n 4 -w 1.2 -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d"


class Load(NamedTuple):
    summaries: list[str]
    references: list[list[str]]

    def pairs(self) -> list[tuple[str, str]]:
        return [(each, summary) for summary, group in zip(*self, strict=True) for each in group]


def write_tac_job(texts: Load, folder: Path) -> str:
    def write(name: str, text: str) -> str:
        (folder / name).write_text(text, encoding="utf-8")
        return name

    evals = []
    for topic in range(len(texts.summaries) // SYSTEMS):
        summaries = texts.summaries[topic * SYSTEMS : (topic + 1) * SYSTEMS]
        peers = {str(id): write(f"{topic}.{id}", text) for id, text in enumerate(summaries, 1)}
        models = [write(f"{topic}.M{id}", text) for id, text in enumerate(texts.references[topic * SYSTEMS])]
        evals.append(eval_element(f"D{topic:04}", folder, "SPL", peers, models))
    return write_config(folder, evals)


def tac_shaped(topics: int = TOPICS) -> Load:
    """Each system's summary is a random draw of the story's sentences; the references are people's."""
    random, texts = Random(0), Load([], [])
    for sentences, references in islice(cycle(stories()), topics):
        texts.summaries.extend(first_words(random.sample(sentences, 30)) for _ in range(SYSTEMS))
        texts.references.extend([[first_words(split_sentences(text)) for text in references]] * SYSTEMS)
    return texts


def unshared_pairs(count: int, words: int = 100) -> Load:
    """No text comes twice. Both texts of a pair are drawn from one story."""
    random, texts = Random(0), Load([], [])
    for sentences, _ in random.choices(stories(), k=count):
        texts.summaries.append(first_words(random.sample(sentences, 30), words))
        texts.references.append([first_words(random.sample(sentences, 30), words)])
    return texts


def summeval_pairs() -> Load:
    """Models' summaries of news. Each system faces one of an article's 11 references."""
    texts = Load([], [])
    for split in load("corpus", "summeval", {}).splits.values():
        for number, run in enumerate(split.gold.submissions):
            for id, summary in run.summaries.items():
                texts.summaries.append(summary)
                texts.references.append([split.gold.references[id][str(number % 11 + 1)]])
    return texts


@cache
def stories() -> list[tuple[list[str], list[str]]]:
    """Each story's sentences, and the answers to its first question."""
    found = {}
    for split in load("corpus", "squality", {}).splits.values():
        for topic in split.topics:
            if topic.group not in found:
                text = " ".join(passage for document in topic.documents for passage in document.passages)
                found[topic.group] = split_sentences(text), list(split.gold.references[topic.id].values())
    return list(found.values())


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", " ".join(text.split()))


def first_words(sentences: list[str], words: int = 100) -> str:
    return truncate("\n".join(sentences), Limit(words), as_script=True)
