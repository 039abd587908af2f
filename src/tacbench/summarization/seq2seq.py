"""Summaries written by a sequence-to-sequence model from Hugging Face."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from tacbench.model import Summary, Topic
from tacbench.neural.checkpoint import Checkpoint
from tacbench.neural.hardware import Precision
from tacbench.neural.texts import check_template, within_limit, written_sentences
from tacbench.scoring.rouge.limits import exceeds
from tacbench.support.settings import Count, check_settings
from tacbench.support.tallies import Tallying
from tacbench.support.unspaced import word_count

if TYPE_CHECKING:
    from tacbench.neural.generator import Generator

GENERATION = (
    *("num_beams", "min_new_tokens", "max_new_tokens"),
    *("length_penalty", "repetition_penalty", "no_repeat_ngram_size"),
)


@dataclass(frozen=True)
class Seq2Seq(Tallying):
    """A sequence-to-sequence model, such as BART or T5. It needs the extra [nli].

    model: its name on the hub, or its folder.
    documents: with `each`, it summarizes the start of one document after another, until the length limit is
        reached, and drops repeated sentences. With `joined`, it is run once, and the documents' starts share
        its input equally.
    prompt: holds {text}, and may hold {query}. By default, the text after the model's own prefix, if any.
    max_input_tokens: by default the model's own limit. The report says how much of the source was read.
    num_beams, min_new_tokens, max_new_tokens, length_penalty, repetition_penalty, no_repeat_ngram_size:
        as in transformers. The defaults are the model's generation config, then its `task_specific_params`.
        It never samples.
    revision, precision, device: as for `Nli`. In bfloat16 it is quicker, but may choose other words.
    """

    model: str = "facebook/bart-large-cnn"
    documents: Literal["each", "joined"] = "each"
    prompt: str | None = None
    max_input_tokens: Count | None = None
    num_beams: Count | None = None
    min_new_tokens: Annotated[int, Meta(ge=0)] | None = None
    max_new_tokens: Count | None = None
    length_penalty: float | None = None
    repetition_penalty: Annotated[float, Meta(gt=0)] | None = None
    no_repeat_ngram_size: Annotated[int, Meta(ge=0)] | None = None
    revision: str | None = None
    precision: Precision = "float32"
    device: str = "auto"

    def __post_init__(self) -> None:
        check_settings(self)
        if self.prompt is not None:
            check_template("Seq2Seq: prompt", self.prompt, ["text"], ["query"])

    @property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint.find(self.model, self.revision, self.precision, self.device)

    @property
    def notes(self) -> tuple[str, ...]:
        reads = {
            "each": "the start of one document after another, until the length limit is reached",
            "joined": "the starts of all the documents at once",
        }
        return (f"Summarizing model: {self.checkpoint.description}. It reads {reads[self.documents]}.",)

    def resources(self) -> dict[str, str]:
        return {"summarizing_model": self.checkpoint.identity}

    def summarize(self, topic: Topic) -> Summary:
        texts = [document.text for document in topic.documents if document.text.strip()]
        sentences: list[str] = []
        words_read = 0
        for part in [texts] if self.documents == "joined" and texts else [[text] for text in texts]:
            written, read, is_whole = self._written(part, topic.query or topic.title)
            self.tally("outputs cut off at the token limit", not is_whole)
            words_read += sum(word_count(text[:end]) for text, end in zip(part, read, strict=True))
            sentences += [new for new in written_sentences(written, topic.language) if new not in sentences]
            if topic.limit.size and exceeds("\n".join(sentences), topic.limit):
                break
        self.tally("source words read", words_read)
        self.tally("source words not read", sum(map(word_count, texts)) - words_read)
        return within_limit(sentences, topic, self)

    def _written(self, texts: Sequence[str], query: str) -> tuple[str, list[int], bool]:
        checkpoint = self.checkpoint
        given = {name: value for name in GENERATION if (value := getattr(self, name)) is not None}
        request = self.prompt, query * ("{query}" in (self.prompt or "")), texts, self.max_input_tokens, given
        return checkpoint.answers(
            "seq2seq-3",
            tuple[str, list[int], bool],
            [request],
            lambda _: [_generator(checkpoint).write(*request)],
        )[0]


@lru_cache(maxsize=1)
def _generator(checkpoint: Checkpoint) -> "Generator":
    from tacbench.neural.generator import Generator

    return Generator(checkpoint)
