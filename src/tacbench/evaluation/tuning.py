"""What `tune` finds: the choice, how it does where it was made, and what to expect of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacbench.errors import TacbenchError
from tacbench.evaluation.evaluate import carried_out, prepared
from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.options import Options
from tacbench.evaluation.results import Result
from tacbench.evaluation.variants import Variant
from tacbench.model import Corpus, Task
from tacbench.running.recipe import Recipe


@dataclass(frozen=True)
class Choice:
    reported: Evaluation  # the chosen system on dev and test, with the baselines
    fitted: Result  # on the topics that it was chosen on
    cross_validated: Result  # on the same topics, each judged by a choice made without it
    system: Recipe


def choose(rows: Sequence[Variant], corpus: Corpus, scorers: Sequence[Recipe], options: Options) -> Choice:
    """The first row is tuned, and the others stand beside it."""
    if not isinstance(rows[0].system, Recipe) or options.repeats:
        raise TacbenchError(
            f"tune takes one system, not a run or repeats; give those of {rows[0].name} to compare"
        )
    if not rows[0].grid and corpus.task is Task.SUMMARIZATION:
        raise TacbenchError(
            "a summarizer has no threshold; list values to choose from, as in system.KEY=1,2,4 or grid="
        )
    system = rows[0].recipe.for_thresholds()
    row = Variant(f"{rows[0].name}_tuned", replace(system, threshold=None), grid=rows[0].grid)
    every = prepared([row, *rows[1:]], corpus, scorers, options)
    reported, (candidates,) = carried_out(every), every.candidates[row.name]
    labelled = "dev" if every.chooser.has_dev(candidates[0].run) else "test"
    best = every.chooser.chosen_on(labelled, candidates, labelled)
    held_out = every.chooser.cross_validated(candidates, labelled)
    chosen = system.at(best.thresholds).replace({**best.chosen, "name": row.name, "variants": None})
    return Choice(reported, Result.of(row, [best]), Result.of(row, [held_out]), chosen)
