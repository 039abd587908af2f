"""Small systems whose behaviour the tests control."""

import os
import signal
from dataclasses import dataclass
from pathlib import Path

from tacbench.model import Judgement, Summary


@dataclass
class Shared:
    """The share of hypothesis words in the text. It logs each call, and can be made to fail or die."""

    fold_case: bool = True
    strip_stops: bool = True
    broken: bool = False
    lexicon: str | None = None

    def resources(self):
        return {"lexicon": Path(self.lexicon)} if self.lexicon else {}

    def judge(self, pairs):
        if self.broken:
            raise ZeroDivisionError("on purpose")
        _log_and_maybe_die()
        return [Judgement(self._score(pair)) for pair in pairs]

    def _score(self, pair):
        text, hypothesis = self._words(pair.text), self._words(pair.hypothesis.text)
        return len(text & hypothesis) / len(hypothesis)

    def _words(self, text):
        text = text.lower() if self.fold_case else text
        return set((text.replace(".", "") if self.strip_stops else text).split())


class Memoriser:
    """Perfect on any pair that it was fitted on, and blind on the rest."""

    def fit(self, pairs, gold):
        self.known = {(pair.text, pair.hypothesis.text): gold.labels[pair.id] for pair in pairs}

    def judge(self, pairs):
        return [Judgement(0.0, self.known.get((pair.text, pair.hypothesis.text))) for pair in pairs]


@dataclass
class Nth:
    """Summarizes by one paragraph of the first document."""

    paragraph: int = 0

    def summarize(self, topic):
        return Summary.of_text(topic.documents[self.paragraph].passages[0])


def _log_and_maybe_die():
    """The process kills itself once, at the call whose number is in the file `die`."""
    if folder := os.environ.get("TEST_CALL_LOG"):
        log, trigger = Path(folder, "calls"), Path(folder, "die")
        with log.open("a") as file:
            file.write("x")
        try:
            if log.stat().st_size >= int(trigger.read_text()):
                trigger.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
        except FileNotFoundError:
            pass
