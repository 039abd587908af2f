"""usage: tacbench tune system=NAME corpus=NAME [KEY=VALUE...]

Choose thresholds and settings on dev, report them once on test, and write them as a config.

  tacbench tune system=uaic corpus=rte3_3way
  tacbench tune system=pkutm_rte corpus=contractnli tuning.measure=macro_topic_f1
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_f1 tuning.beta=0.5
  tacbench tune system=pkutm_rte corpus=rte3 tuning.measure=entailment_recall tuning.min_precision=0.7
  tacbench tune system=pkutm_summ corpus=squality system.similarity=cosine,asymmetric
"""

import shlex
from dataclasses import replace

import yaml

from tacbench.config.compose import read_command
from tacbench.config.overrides import config_folders
from tacbench.errors import TacbenchError
from tacbench.evaluation.choice import tune
from tacbench.evaluation.variants import Settings
from tacbench.reporting.publish import publish
from tacbench.reporting.render.charts import write_threshold_charts
from tacbench.reporting.tables import views
from tacbench.reporting.tables.tuning import tuning_tables
from tacbench.support.files import write_atomically


def main(arguments: list[str]) -> None:
    if not arguments or {"-h", "--help"} & set(arguments):
        print(__doc__)
        return
    experiments = read_command([*arguments, "--multirun"])
    if len(experiments) != 1:
        raise TacbenchError("tune takes one corpus and scorer; list several values only for system settings")
    if any(word.startswith("system.threshold=") for word in arguments):
        raise TacbenchError("tune chooses the threshold; drop system.threshold, or use `tacbench run`")
    settings = replace(experiments[0], command=shlex.join(["tacbench", "tune", *arguments]))
    choice = tune(settings)
    name = choice.system["name"]
    write_atomically(settings.out / "system" / f"{name}.yaml", yaml.safe_dump(choice.system, sort_keys=False))
    publish([choice.report], lambda report: [*tuning_tables(choice), *views.tables(report)[:1]])
    write_threshold_charts(choice.fitted, settings.out)
    print("To use it:", shlex.join(["tacbench", "run", *_arguments_to_use(name, settings, arguments)]))


def _arguments_to_use(system: str, settings: Settings, arguments: list[str]) -> list[str]:
    folders, words = config_folders(arguments)
    flags = [word for folder in (*folders, str(settings.out)) for word in ("--config-dir", folder)]
    kept = [word for word in words if word.lstrip("+").startswith(("corpus.", "scorer", "runs_dir="))]
    return [*flags, f"system={system}", f"corpus={settings.corpus['name']}", *kept]
