"""The only module that imports spaCy."""

from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops
from threadpoolctl import threadpool_limits

from tacbench.cache import batches
from tacbench.text.spacy_model import model_folder
from tacbench.text.tokens import Annotation, Span, Token

# Small batches keep the network's activations in the processor's cache.
BATCH_CHARACTERS = 6_000


def parse(texts: list[str], english: bool) -> list[Annotation]:
    pipeline = _english() if english else _plain()
    with threadpool_limits(1):  # the matrices are too small to share; `jobs=` uses the other cores
        return [
            _annotation(doc)
            for batch in batches(texts, len, BATCH_CHARACTERS)
            for doc in pipeline.pipe(batch, batch_size=len(batch))
        ]


@cache
def _english() -> Language:
    set_current_ops(NumpyOps(use_blis=False))  # numpy's BLAS is about twice as fast
    return spacy.load(model_folder(), exclude=["senter"])


@cache
def _plain() -> Language:
    pipeline = spacy.blank("xx")
    pipeline.add_pipe("sentencizer")
    return pipeline


def _annotation(doc: Doc) -> Annotation:
    parsed = doc.has_annotation("DEP")
    return Annotation(
        doc.text,
        tuple(Token(t.text, t.idx, t.lemma_, t.pos_, t.tag_, t.dep_, t.head.i) for t in doc),
        tuple(Span(s.start, s.end) for s in doc.sents),
        tuple(Span(e.start, e.end, e.label_) for e in doc.ents),
        tuple(Span(c.start, c.end) for c in doc.noun_chunks) if parsed and len(doc) else (),
    )
