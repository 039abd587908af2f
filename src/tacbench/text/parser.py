"""The only module that imports spaCy. It gives what spaCy's own pipeline gives, in less time."""

from functools import cache
from typing import Any

import spacy
from spacy.language import Language
from spacy.pipeline import AttributeRuler
from spacy.tokens import Doc
from spacy.tokens._retokenize import set_token_attrs
from thinc.api import NumpyOps
from threadpoolctl import threadpool_limits

from tacbench.support.cache import batches
from tacbench.text.entity_decoder import EntityDecoder
from tacbench.text.spacy_model import model_folder, own_model
from tacbench.text.tokens import Annotation, Span, Token

# Small batches keep the network's activations in the processor's cache.
BATCH_CHARACTERS = 8_000


def parse(texts: list[str]) -> list[Annotation]:
    pipeline, decoder = _english()
    annotations: list[Annotation] = []
    with threadpool_limits(1):  # the matrices are too small to share; `jobs=` uses the other cores
        for batch in batches(texts, len, BATCH_CHARACTERS):
            docs = list(pipeline.pipe(batch, batch_size=len(batch)))
            annotations += map(annotation, docs, decoder.entities(docs) if decoder else map(entities, docs))
    return annotations


def annotation(doc: Doc, entities: tuple[Span, ...]) -> Annotation:
    parsed = doc.has_annotation("DEP")
    return Annotation(
        doc.text,
        tuple(Token(t.text, t.idx, t.lemma_, t.pos_, t.tag_, t.dep_, t.head.i) for t in doc),
        tuple(Span(s.start, s.end) for s in doc.sents),
        entities,
        tuple(Span(c.start, c.end) for c in doc.noun_chunks) if parsed and len(doc) else (),
    )


def entities(doc: Doc) -> tuple[Span, ...]:
    return tuple(Span(e.start, e.end, e.label_) for e in doc.ents)


@cache
def _english() -> tuple[Language, EntityDecoder | None]:
    """A user's own model may have any architecture, so it runs as it is."""
    if own_model():
        return spacy.load(model_folder()), None
    pipeline: Any = spacy.load(model_folder(), exclude=["senter"], disable=["ner", "attribute_ruler"])
    for name in ("tok2vec", "tagger", "parser", "ner"):
        for layer in pipeline.get_pipe(name).model.walk():
            layer.ops = NumpyOps(use_blis=False)  # numpy's BLAS is faster
    rules = RememberedRules(pipeline.get_pipe("attribute_ruler"))
    Language.component("tacbench_rules", func=rules.apply)
    pipeline.add_pipe("tacbench_rules", before="lemmatizer")
    lemmas = pipeline.get_pipe("lemmatizer").lookups.get_table("lemma_index")
    lemmas.update({pos: set(words) for pos, words in lemmas.items()})  # they come as lists
    return pipeline, EntityDecoder(pipeline.get_pipe("ner"))


class RememberedRules:
    """The rules that set classes and lemmas. Those for one token are tried once for each kind of token."""

    def __init__(self, ruler: AttributeRuler) -> None:
        self.single, self.longer = AttributeRuler(ruler.vocab), AttributeRuler(ruler.vocab)
        for rule in ruler.patterns:
            is_single = all(len(pattern) == 1 for pattern in rule["patterns"])  # type: ignore[union-attr]
            (self.single if is_single else self.longer).add_patterns([rule])
        self.known: dict[tuple[int, int, int], dict[Any, Any]] = {}

    def apply(self, doc: Doc) -> Doc:
        for token in doc:
            if (key := (token.lower, token.tag, token.dep)) not in self.known:
                matches = self.single.match(doc[token.i : token.i + 1])  # type: ignore[arg-type]
                self.known[key] = {k: v for rule, *_ in matches for k, v in self.single.attrs[rule].items()}
            set_token_attrs(token, self.known[key])
        return self.longer(doc)
