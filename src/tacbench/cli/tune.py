"""usage: tacbench tune system=NAME corpus=NAME [KEY=VALUE...]

Choose thresholds and settings on dev, report them once on test, and write them as a config.

  tacbench tune system=uaic corpus=rte3_3way
  tacbench tune system=pkutm_rte corpus=contractnli tuning.measure=macro_topic_f1
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_f1 tuning.beta=0.5
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_recall tuning.min_precision=0.7
  tacbench tune system=pkutm_summ corpus=squality system.similarity=cosine,asymmetric
"""

import shlex

from tacbench.api.experiments import carry_out, experiments_of
from tacbench.cli.printing import publish
from tacbench.config.command import Command
from tacbench.config.experiments import Experiment
from tacbench.config.overrides import is_override


def main(arguments: list[str]) -> None:
    if not arguments or {"-h", "--help"} & set(arguments):
        print(__doc__)
        return
    for experiment in experiments_of("tune", arguments):
        publish(carry_out([experiment]), experiment)
        print("To use it:", shlex.join(["tacbench", "run", *_arguments_to_use(experiment, arguments)]))


def _arguments_to_use(experiment: Experiment, arguments: list[str]) -> list[str]:
    folders, words = Command.of(arguments).folders, filter(is_override, arguments)
    flags = [word for folder in (*folders, str(experiment.out)) for word in ("--config-dir", folder)]
    kept = [
        word for word in words if word.lstrip("+").startswith(("corpus.", "scorer", "runs_dir=", "encoding="))
    ]
    return [*flags, f"system={experiment.variants[0].name}_tuned", f"corpus={experiment.corpus.name}", *kept]
