"""What a language model is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tacbench.entailment.context import lead_in
from tacbench.errors import TacbenchError
from tacbench.model import Document, Label, Pair, Topic
from tacbench.neural.texts import check_template, equal_shares, filled
from tacbench.support.settings import Count
from tacbench.support.unspaced import leading_words, word_count


@dataclass(kw_only=True)
class Prompts:
    """The settings of `Llm` that make its prompts."""

    system_prompt: str = ""
    prompt: str = (
        "Text: {text}\n\nHypothesis: {hypothesis}\n\nDoes the hypothesis follow from the text? {choices}"
    )
    answers: tuple[str, ...] = ("Yes", "No", "Unknown")
    summary_prompt: str = (
        "{history}{documents}\n\n"
        "Summarize the above in {language}, in at most {length}. {query}"
        "Reply with the summary alone, as plain text."
    )
    query_prompt: str = "The summary must address this: {query}\n"
    history_prompt: str = (
        "The reader already knows these earlier documents, so leave out what they say.\n\n"
        "{documents}\n\nThese are the new documents.\n\n"
    )
    max_input_words: Count | None = None

    def check_prompts(self) -> None:
        check_template("Llm: prompt", self.prompt, ["text", "hypothesis"], None)
        check_template("Llm: summary_prompt", self.summary_prompt, ["documents"], None)
        for name, slot in (("query_prompt", "query"), ("history_prompt", "documents")):
            if part := getattr(self, name):
                check_template(f"Llm: {name}", part, [slot], ())
        words = {word.strip().lower() for word in self.answers} - {""}
        if not len(words) == len(self.answers) == 3:
            raise TacbenchError("Llm: answers must be three different words, such as Yes, No and Unknown")

    def word_for(self, label: Label, three_way: bool) -> str:
        yes, no, unknown = self.answers
        return yes if label is Label.ENTAILMENT else unknown if three_way and label is Label.UNKNOWN else no

    def about_pair(self, pair: Pair, three_way: bool) -> tuple[str, int]:
        """The prompt, and how many words of the text it leaves out."""
        yes, no, unknown = self.answers
        choices = f"Answer only {yes} or {no}."
        if three_way:
            choices = f"Answer only {yes} if it does, {no} if the text contradicts it, or else {unknown}."
        (text,), unread = self._fitted([f"{lead_in(pair)} {pair.text}".strip()])
        values = {"text": text, "hypothesis": pair.hypothesis.text, "choices": choices}
        return _with_columns("prompt", self.prompt, pair.topic, values), unread

    def about_topic(self, topic: Topic) -> tuple[str, int]:
        """The prompt, and how many words of the documents it leaves out."""
        earlier = topic.history if self.history_prompt and "{history}" in self.summary_prompt else ()
        documents = (*earlier, *topic.documents)
        texts, unread = self._fitted([document.text for document in documents])
        shown = list(map(_shown, range(1, len(texts) + 1), documents, texts))
        query, (size, unit, _) = ": ".join(filter(None, (topic.title, topic.query))), topic.limit
        values = {
            "documents": "\n\n".join(shown[len(earlier) :]),
            "history": filled(self.history_prompt, {"documents": "\n\n".join(shown[: len(earlier)])})
            * bool(earlier),
            "query": filled(self.query_prompt, {"query": query}) * bool(topic.query),
            "length": f"{size} {unit.replace('bytes', 'characters')}" if size else "one page",
            "language": topic.language.title(),
        }
        return _with_columns("summary_prompt", self.summary_prompt, topic, values), unread

    def _fitted(self, texts: Sequence[str]) -> tuple[Sequence[str], int]:
        if self.max_input_words is None:
            return texts, 0
        sizes = list(map(word_count, texts))
        shares = equal_shares(sizes, self.max_input_words)
        kept = [
            text if share == size else leading_words(text, share)
            for text, size, share in zip(texts, sizes, shares, strict=True)
        ]
        return kept, sum(sizes) - sum(shares)


def _with_columns(name: str, template: str, topic: Topic, values: Mapping[str, str]) -> str:
    own = {role: text for role, text in (("title", topic.title), ("query", topic.query)) if text}
    values = {**own, **topic.tags, **topic.columns, **values}
    check_template(f"Llm: for the item '{topic.id}', {name}", template, (), values)
    return filled(template, values)


def _shown(number: int, document: Document, text: str) -> str:
    return f"Document {number}{f' ({document.date})' if document.date else ''}:\n{text}"
