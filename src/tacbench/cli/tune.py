"""usage: tacbench tune system=NAME corpus=NAME [KEY=VALUE...]

Choose thresholds and settings on dev, report them once on test, and write them as a config.

  tacbench tune system=uaic corpus=rte3_3way
  tacbench tune system=pkutm_rte corpus=contractnli tuning.measure=macro_topic_f1
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_f1 tuning.beta=0.5
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_recall tuning.min_precision=0.7
  tacbench tune system=pkutm_summ corpus=squality system.similarity=cosine,asymmetric
"""

import shlex

from tacbench.api.comparing import tuned
from tacbench.cli.arguments import commanded
from tacbench.cli.printing import publish
from tacbench.config.compose import read_command
from tacbench.config.experiments import Experiment
from tacbench.config.overrides import config_folders
from tacbench.config.sweeps import as_one_grid
from tacbench.errors import TacbenchError


def main(arguments: list[str]) -> None:
    if not arguments or {"-h", "--help"} & set(arguments):
        print(__doc__)
        return
    experiments = read_command([*arguments, "--multirun"])
    if len(experiments) != 1:
        raise TacbenchError("tune takes one corpus and scorer; list several values only for system settings")
    if any(word.startswith("system.threshold=") for word in arguments):
        raise TacbenchError("tune chooses the threshold; drop system.threshold, or use `tacbench run`")
    experiment = commanded(as_one_grid(experiments[0]), "tune", arguments)
    publish(
        tuned(experiment.variants, experiment.read_corpus(), experiment.scorers, experiment.options),
        experiment,
    )
    print("To use it:", shlex.join(["tacbench", "run", *_arguments_to_use(experiment, arguments)]))


def _arguments_to_use(experiment: Experiment, arguments: list[str]) -> list[str]:
    folders, words = config_folders(arguments)
    flags = [word for folder in (*folders, str(experiment.out)) for word in ("--config-dir", folder)]
    kept = [
        word for word in words if word.lstrip("+").startswith(("corpus.", "scorer", "runs_dir=", "encoding="))
    ]
    return [*flags, f"system={experiment.variants[0].name}_tuned", f"corpus={experiment.corpus.name}", *kept]
