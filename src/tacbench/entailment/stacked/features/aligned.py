"""Features of an alignment: its score, its vetoes, and what it left unmatched."""

import math

from tacbench.entailment.stacked.features.matrix import Features
from tacbench.entailment.trees.alignment import Alignment
from tacbench.entailment.trees.terms import Term
from tacbench.knowledge import wordnet
from tacbench.model import Label


def alignment_features(alignment: Alignment) -> Features:
    matches, judgement = alignment.matches, alignment.judgement
    missing = [match.wanted.term for match in matches if match.found is None]
    links = [match.link for match in matches if match.found is not None]
    parents = {match.wanted.parent for match in matches}
    classes = [term.pos for term in missing if not term.name]
    return {
        **(alignment.levels or {"score": judgement.score}),
        "vetoed": judgement.label is Label.UNKNOWN,
        "contradicted": judgement.label is Label.CONTRADICTION,
        "nodes matched": len(links) / (len(matches) or 1),
        "nodes matched indirectly": sum(bool(link.resource) for link in links) / (len(matches) or 1),
        "all nodes matched": not missing,
        "a match clashes": any(link.value <= 0 for link in links),
        "nodes missing": math.log1p(len(missing)),
        "a name is missing": any(term.name for term in missing),
        "a quantity is missing": any(term.quantity for term in missing),
        "specific nodes missing": sum(map(_specificity, missing)),
        "leaves missing": math.log1p(sum(not m.found and m.wanted.number not in parents for m in matches)),
        "nouns missing": math.log1p(classes.count("NOUN")),
        "verbs missing": math.log1p(classes.count("VERB")),
        "modifiers missing": math.log1p(classes.count("ADJ") + classes.count("ADV")),
    }


def _specificity(term: Term) -> float:
    """A word with few senses is rare, so other words seldom say what it says."""
    return 1 / (1 + math.log1p(len(wordnet.senses(term.lemma))))
