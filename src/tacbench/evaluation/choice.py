"""Choosing a system's thresholds and settings on dev."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluate import evaluate
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Evaluation
from tacbench.evaluation.variants import Variant
from tacbench.model import Corpus, Task
from tacbench.running.recipe import Recipe


@dataclass(frozen=True)
class Choice:
    reported: Evaluation  # the chosen system on dev and test, with the baselines
    fitted: Evaluation  # on the topics that it was chosen on
    cross_validated: Evaluation  # on the same topics, each judged by a choice made without it
    system: Recipe


def choose(rows: Sequence[Variant], corpus: Corpus, scorers: Sequence[Recipe], options: Options) -> Choice:
    """The first row is tuned, and the others stand beside it."""
    system = rows[0].recipe
    if not (system and isinstance(rows[0].system, Recipe)):
        raise TacbenchError(f"{rows[0].name} is a run; give tune its system, or give the run to compare")
    if not rows[0].grid and corpus.task is Task.SUMMARIZATION:
        raise TacbenchError(
            "a summarizer has no threshold; list values to choose from, as in system.KEY=1,2,4 or grid="
        )
    system = system.for_thresholds()
    row = Variant(f"{rows[0].name}_tuned", replace(system, threshold=None), grid=rows[0].grid)
    reported = evaluate([row, *rows[1:]], corpus, scorers, options)
    labelled = corpus.splits.get("dev") or corpus.splits["test"]

    def on_labelled(split: str) -> Evaluation:
        """As `dev`, the topics choose for themselves. As a lone `test`, they are cross-validated."""
        is_real_dev = split == "dev" and "dev" in corpus.splits  # then a train split stays beside it
        part = corpus if is_real_dev else replace(corpus, splits={split: labelled})
        alone = replace(options, splits=(split,), submissions=False, cross_validate=False)
        if options.runs_dir and part.splits.keys() != corpus.splits.keys():  # no command could open its runs
            alone = replace(alone, runs_dir=f"{options.runs_dir}/.tuning")
        return evaluate([row], part, scorers, alone)

    fitted = on_labelled("dev")
    best = fitted.results[0]
    chosen = system.at(best.thresholds).replace({**best.chosen, "name": row.name, "variants": None})
    return Choice(reported, fitted, on_labelled("test"), chosen)
