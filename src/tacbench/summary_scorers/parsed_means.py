"""The base of the scorers that parse summaries."""

from collections.abc import Iterable, Sequence
from itertools import islice

from tacbench.errors import TacbenchError
from tacbench.model import Topic
from tacbench.scoring.rouge.means import TopicMeans
from tacbench.support.sentences import marked_lines
from tacbench.text.annotation import annotate
from tacbench.text.spacy_model import model_identity
from tacbench.text.tokens import Annotation


class ParsedMeans(TopicMeans):
    title: str

    @property
    def signature(self) -> str:
        return f"{self.title}|parser:{model_identity()}|{self.reading}"

    @staticmethod
    def by_sentence(text: str, language: str) -> str:
        """The parser finds the sentences within a line."""
        return "\n".join(marked_lines(text))

    def resources(self) -> dict[str, str]:
        return {"parser": model_identity()}

    def parse(self, texts: Iterable[str], topics: Iterable[Topic]) -> dict[str, Sequence[Annotation]]:
        """The parsed lines of each text."""
        if foreign := next((topic for topic in topics if topic.language != "english"), None):
            raise TacbenchError(
                f"{self.title} need an English parse, but topic '{foreign.id}' is in {foreign.language}; "
                "leave this scorer out"
            )
        lines = {
            text: [line for part in text.split("\n") if (line := " ".join(part.split()))] for text in texts
        }
        parses = iter(annotate([line for own in lines.values() for line in own]))
        return {text: list(islice(parses, len(own))) for text, own in lines.items()}
