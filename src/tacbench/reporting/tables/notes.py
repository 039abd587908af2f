"""What a reader must know to read an experiment's scores rightly."""

from tacbench.evaluation.results import Report
from tacbench.evaluation.variants import Role, Variant
from tacbench.model import Gold, Task
from tacbench.running.recipe import targets
from tacbench.running.shards import fold_count


def table_notes(report: Report, tested: bool = True) -> list[str]:
    settings, split = report.settings, report.splits[-1]
    results = report.on(split)
    nodes = [settings.corpus, settings.scorer, *settings.also, *(result.variant.system for result in results)]
    topics = len(report.corpus.splits[split].topics)
    against = [r.variant.reference for r in results if r.comparison and not r.comparison.contribution]
    notes = [
        f"{topics:,} {item_name(report).removesuffix('s' * (topics == 1))}; 95% bootstrap interval."
        + (f" p: {report.measure} against {against[0]}, Holm-corrected." if tested and against else "")
    ]
    notes += [*report.corpus.notes, *_choices(report)]
    if "seconds" in settings.measures:
        notes.append("CPU s leaves out cached parses and NLI scores, and work shared with the rows above.")
    notes += [note for node in nodes for note in node.get("notes") or ()]
    notes += [f"{name} failed: {why}" for name, why in report.failures.items()]
    return [*dict.fromkeys(notes), f"Scorer: {report.scorer.signature}"]


def item_name(report: Report) -> str:
    return "pairs" if report.corpus.task in (Task.PAIRS, Task.THREE_WAY) else "topics"


def _choices(report: Report) -> list[str]:
    """How thresholds and settings were chosen, and which row dev prefers."""
    split, notes = report.splits[-1], []
    results = report.on(split)
    folds = fold_count(report.corpus.splits[split].topics, report.settings.tuning.folds)
    gold = report.corpus.splits[split].gold
    if (split == "dev" or len(report.corpus.splits) == 1) and folds > 1 and gold and gold != Gold():
        learners = [r.variant.name for r in results if hasattr(_competitor(r.variant), "fit")]
        notes += [f"{learners[0]} learns, so it is cross-validated in {folds} folds."] if learners else []
    if any(result.judgements and not result.thresholds for result in results):
        notes.append(f"Thresholds are cross-validated in {folds} folds.")
    elif objective := next((result.tuned.objective for result in results if result.tuned), None):
        caveat = ", so dev figures are optimistic" if split == "dev" else ""
        notes.append(f"Thresholds are tuned on dev for {objective}{caveat}.")
    if any("choices" in result.tables for result in results):
        notes.append("Settings are chosen leave-one-topic-out; Chosen gives the commonest choice.")
    own = [r for r in report.on("dev") if _competitor(r.variant) and report.measure in r.scores]
    if split == "test" and len(own) > 1:
        notes.append(
            f"Best on dev: {max(own, key=lambda result: result.value(report.measure)).variant.name}."
        )
    return notes


def _competitor(row: Variant) -> object:
    """The class of a row's system, but None for a baseline, an oracle or a run from elsewhere."""
    system = next(targets(row.system)) if row.system and row.role not in (Role.BASELINE, Role.SAVED) else None
    return None if getattr(system, "sees_gold", False) else system
