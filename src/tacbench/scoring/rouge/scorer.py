"""ROUGE for the harness. Numba loads only when there is text to score."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from tacbench.errors import TacbenchError
from tacbench.model import Floats, Limit
from tacbench.scoring.rouge.engine.alphabets import loses_most_letters
from tacbench.scoring.rouge.means import Case, TopicMeans
from tacbench.scoring.rouge.settings import PACKAGE_MEASURES, Measures, Settings, require


class RougeScorer(TopicMeans):
    """ROUGE-1.5.5, in any writing system. Topics not in English get Unicode tokens and no stemming.

    measures: any of 1 to 100, L, W, W-1.5, S4, SU4, S* and SU*, and rouge-score's rougeL and rougeLsum
    headline: the measures that a table shows; None: recall where a limit is applied, and otherwise F1
    truncate: cut each summary at its topic's limit, if that is stated
    stem: with Porter's stemmer, in the script's variant
    exceptions: when stemming, look irregular forms up first
    drop_stop_words: leave out the words of the script's stop list
    stop_words: a list to drop in place of the script's
    tokens: unicode, or bytes for the script's runs of a-z and 0-9
    split_sentences: take sentence marks as breaks, and split a text that has none; if not, change no text
    reference: pooled sums the counts over the references; best takes the one with the highest recall
    alpha: the weight of precision in F
    jackknife: average over the sets of references that each leave one out
    max_words: the script's -l, which cuts the references too
    max_bytes: the script's -b, likewise
    """

    def __init__(
        self,
        measures: Measures = ("1", "2", "L", "SU4"),
        headline: Sequence[str] | None = None,
        truncate: bool = True,
        *,
        stem: bool = True,
        exceptions: bool = True,
        drop_stop_words: bool = False,
        stop_words: Collection[str] | None = None,
        tokens: str = "unicode",
        split_sentences: bool = True,
        reference: str = "pooled",
        alpha: float = 0.5,
        jackknife: bool = False,
        max_words: int | None = None,
        max_bytes: int | None = None,
    ) -> None:
        settings = Settings.of(
            measures,
            stem=stem,
            exceptions=exceptions,
            drop_stop_words=drop_stop_words,
            stop_words=stop_words,
            tokens=tokens,
            split_sentences=split_sentences,
            reference=reference,
            alpha=alpha,
            jackknife=jackknife,
            max_words=max_words,
            max_bytes=max_bytes,
        )
        if not headline:
            headline = ("rouge_2_recall", "rouge_su4_recall", "rouge_1_recall")
            self.uncut_headline = ("rouge_2_f1", "rouge_1_f1", "rouge_l_f1")
        self._adopt(settings, headline, truncate)

    def _adopt(self, settings: Settings, headline: Sequence[str], truncate: bool) -> None:
        require("headline", headline, not isinstance(headline, str), "a list of measures")
        super().__init__(settings.names, headline, truncate)
        self.settings, self.split_sentences = settings, settings.split_sentences
        self.keeps_everything = settings.keeps_everything
        if size := settings.max_words or settings.max_bytes:
            self.own_limit = Limit(size, "words" if settings.max_words else "bytes")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.signature}>"

    @property
    def signature(self) -> str:
        usual, last = (self.settings.in_language(self.corpus_languages[at]).description for at in (0, -1))
        fields = {
            name: value if value == last[name] else f"{value} in {usual['language']}, else {last[name]}"
            for name, value in usual.items()
        }
        limits = [limit for limit in (fields["limit"], self.cutting) if limit != "none"]
        fields |= {"limit": " and ".join(limits) or "none", "language": ",".join(self.corpus_languages)}
        return self.settings.signed(fields)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        # The cases are already a sentence a line, and humans already face one reference fewer.
        jackknife = self.settings.jackknife and not by_humans
        settings = replace(self.settings, split_sentences=False, jackknife=jackknife)
        scores = np.empty((len(cases), len(self.names)))
        for language in dict.fromkeys(case.topic.language for case in cases):
            rows = [row for row, case in enumerate(cases) if case.topic.language == language]
            scores[rows] = _score([cases[row] for row in rows], settings.in_language(language))
        return scores

    def tokens(self, text: str, language: str = "english") -> list[str]:
        """The tokens that are compared: folded, and stopped and stemmed if the settings say so."""
        from tacbench.scoring.rouge.engine.tokens import encoded, tokenize
        from tacbench.scoring.rouge.kernels.words import Packed

        settings = self.settings.in_language(language)
        numbered, spellings = tokenize(Packed(encoded([text], settings)), settings)
        terms = spellings.decode().split("\n")
        return [terms[number] for number in numbered.words.tolist()]


class RougeScorePackage(RougeScorer):
    """The numbers of the rouge-score package, for figures that compare with recent papers.

    measures: any of rouge1, rouge2, ..., rougeL and rougeLsum, each from the reference with the best F
    headline: the measures that a table shows
    stem: the package's `use_stemmer`
    truncate: cut each summary at its topic's limit, if that is stated; those papers score whole summaries
    split_sentences: take sentence marks as breaks, and split a text that has none; the package does not
    """

    def __init__(
        self,
        measures: Measures = PACKAGE_MEASURES,
        headline: Sequence[str] = ("rouge2_f1", "rouge1_f1", "rougeLsum_f1"),
        stem: bool = True,
        truncate: bool = False,
        split_sentences: bool = False,
    ) -> None:
        settings = Settings.of(measures, "rouge_score", stem=stem, split_sentences=split_sentences)
        self._adopt(settings, headline, truncate)

    def score(self, cases: Sequence[Case], *, by_humans: bool) -> Floats:
        for topic, summary, references in cases:
            if any(loses_most_letters(t.encode(errors="replace")) for t in (summary, *references.values())):
                raise TacbenchError(
                    f"topic '{topic.id}': most letters of a text are not a-z, "
                    "and rouge-score would drop them; use scorer=rouge"
                )
        return super().score(cases, by_humans=by_humans)


def _score(cases: Sequence[Case], settings: Settings) -> Floats:
    from tacbench.scoring.rouge.engine.batches import Evaluations
    from tacbench.scoring.rouge.engine.evaluate import score

    def name(case: int, reference: int | None) -> str:
        text = "the summary" if reference is None else f"reference {list(cases[case].references)[reference]}"
        return f"topic '{cases[case].topic.id}', {text}"

    summaries, references = [case.summary for case in cases], [[*case.references.values()] for case in cases]
    evaluations = Evaluations(summaries, references, name, "scorer.tokens=unicode")
    return score(evaluations, settings).reshape(len(cases), -1)
