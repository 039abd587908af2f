"""What went wrong with some corpora, which stops no other."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tacbench.errors import TacbenchError, Unavailable
from tacbench.evaluation.evaluation import Evaluation


@dataclass(kw_only=True)
class Attempts:
    lacking: dict[str, str] = field(default_factory=dict)  # corpus: how to supply it, or what it needs
    failures: list[str] = field(default_factory=list)

    def attempt(self, what: str, corpus: str, evaluate: Callable[[], Evaluation]) -> Evaluation | None:
        try:
            evaluation = evaluate()
            self.failures += [f"{row} on {corpus}: {why}" for row, why in evaluation.failures.items()]
            return evaluation
        except Unavailable as error:
            self.lacking[corpus] = str(error)
        except TacbenchError as error:
            self.failures.append(f"{what} on {corpus}: {error}")
        return None
