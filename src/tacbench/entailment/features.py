"""An alignment as named numbers, for a learner."""

from collections import Counter

from tacbench.entailment.alignment import Alignment
from tacbench.model import Label


def features(alignment: Alignment) -> dict[str, float]:
    """Shares are of the hypothesis's nodes. A feature that is absent is 0."""
    size = len(alignment.matches)
    label = alignment.judgement.label
    found: dict[str, float] = {
        "score": alignment.judgement.score,
        "nodes": size,
        "veto": label is Label.UNKNOWN,
        "contradiction": label is Label.CONTRADICTION,
        **alignment.levels,
    }
    counts: Counter[str] = Counter()
    for wanted, other, link in alignment.matches:
        term = wanted.term
        kind = term.pos.lower() if term.kind in ("word", "phrase") else term.kind
        counts[f"by {link.resource or link.rule}"] += 1
        counts[f"{'matched' if link.value > 0 else 'unmatched'} {kind}"] += 1
        if other:
            counts["negation differs"] += wanted.stance.negated != other.stance.negated
            counts["hedged in text only"] += other.stance.hedged and not wanted.stance.hedged
            counts["infinitive in text only"] += bool(other.stance.governor) and not wanted.stance.governor
    return found | {f"share {name}": count / size for name, count in counts.items()}
