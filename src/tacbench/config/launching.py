"""All that `run` and `tune` take from Hydra beyond composing: its answers, launchers and sweepers."""

import logging
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from omegaconf import DictConfig, OmegaConf

from tacbench.config.command import Command, parser
from tacbench.config.compose import Sweep, job_of, lookup_in, primary_of
from tacbench.config.experiments import Experiment, Job
from tacbench.config.overrides import key_of, quote
from tacbench.config.record import recorded
from tacbench.config.sources import session
from tacbench.config.sweeps import as_one_grid, as_trial, gather
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import check_grid_size

Work: TypeAlias = Callable[[Experiment], object]


def read_run(command: Command, run: Work, dev_objective: Work) -> list[Experiment]:
    """What is left to do here, once any launcher has `run` the jobs, or a sweeper has tried its settings.

    There is nothing left if the command only asks, as `--cfg job` does.
    """
    with session(command.folders) as app:
        if command.only_asks:
            _answer(app, command)
            return []
        sweep = Sweep.of(command)
        chosen = sweep.first.hydra.runtime.choices
        searches = sweep.is_multirun and chosen["hydra/sweeper"] != "basic"
        tunes = searches or command.verb == "tune"
        if tunes and "system.threshold" in set(map(key_of, command.overrides)) - set(sweep.swept * searches):
            raise TacbenchError("tuning chooses the threshold; drop system.threshold, or use a plain run")
        jobs = _search(app, sweep, dev_objective) if searches else sweep.jobs()
        experiments = gather(jobs, command.text, lookup_in(command.folders))
        if chosen["hydra/launcher"] != "basic" and sweep.is_multirun and not searches:
            _launch(app, sweep, dev_objective if tunes else run)
    if tunes and experiments[1:]:
        raise TacbenchError("tune takes one corpus and scorer; list several values only for system settings")
    experiments = [as_one_grid(experiments[0])] if tunes else experiments
    told = recorded(command, sweep.is_multirun, jobs, experiments[0])
    return [replace(each, options=replace(each.options, **told)) for each in experiments]


def _answer(app: Any, command: Command) -> None:
    flags, name, words = command.flags, primary_of(command), list(command.overrides)
    if flags.help:
        parser().print_help()
    elif flags.cfg:
        app.show_cfg(name, words, flags.cfg, flags.package, flags.resolve)
    elif flags.info:
        app.show_info(flags.info, name, words)
    else:
        try:
            app.shell_completion(name, words)
        except ValueError:
            raise TacbenchError("write -sc install=bash, or zsh or fish") from None


def _launch(app: Any, sweep: Sweep, work: Work) -> None:
    """Whatever this leaves out of the store is computed, or reported, when the sweep is gathered."""
    try:
        _multirun(app, sweep, partial(_quietly, partial(_job, sweep.command, sweep.swept, False, work)), [])
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        print(f"tacbench: the launcher failed ({cause}); finishing here", file=sys.stderr)


def _search(app: Any, sweep: Sweep, dev_objective: Work) -> list[Job]:
    """The trials. Each returns its objective on dev with the sign that makes more better."""
    sweeper = sweep.first.hydra.sweeper
    if strays := [key for key in sweep.swept if not key.startswith(("system.", "retrieval"))]:
        raise TacbenchError(f"a search chooses among one system's settings; give {strays[0]} one value")
    if not sweep.swept:
        raise TacbenchError("say what to search, as in 'system.threshold=interval(0.2,0.9)'")
    if "hydra.sweeper.direction" in map(key_of, sweep.command.overrides):
        raise TacbenchError("the measure has its own direction; drop hydra.sweeper.direction")
    check_grid_size(sweeper.get("n_trials", 1))
    sweep.job(sweep.first_words, ())  # so that a mistake is found before the search
    own = ["hydra.sweeper.direction=maximize"] if "direction" in sweeper else []
    if OmegaConf.select(sweeper, "sampler.seed", default=0) is None:
        own.append("hydra.sweeper.sampler.seed=0")
    logging.getLogger("hydra_plugins").setLevel(logging.CRITICAL)  # a failure is raised too
    trials = _multirun(app, sweep, partial(_job, sweep.command, sweep.swept, True, dev_objective), own)
    about_hydra = [word for word in sweep.command.overrides if key_of(word).startswith("hydra")]
    return [sweep.job([*words, *about_hydra], sweep.swept) for words in trials]


def _multirun(
    app: Any, sweep: Sweep, task: Callable[[DictConfig], object], own: list[str]
) -> list[list[str]]:
    """The overrides of each job. They are read from Hydra's logs, since the jobs may run elsewhere."""
    with tempfile.TemporaryDirectory() as scratch:
        store = Path(sweep.first.runs_dir or scratch).expanduser()
        logs = store / "sweeps" / f"{time.strftime('%Y%m%d-%H%M%S')}-{Path(scratch).name}"
        places = f"hydra.sweep.dir={quote(str(logs))}", "hydra.sweep.subdir=${hydra.job.num}"
        words = [*sweep.command.overrides, *own, *places, "hydra.output_subdir=.hydra"]
        app.multirun(primary_of(sweep.command), task, words, with_log_configuration=False)
        files = sorted(logs.glob("*/.hydra/overrides.yaml"), key=lambda file: int(file.parts[-3]))
        return [OmegaConf.to_container(OmegaConf.load(file)) for file in files]  # type: ignore[misc]


def _job(command: Command, swept: Sequence[str], is_trial: bool, work: Work, config: DictConfig) -> object:
    job = job_of(config, command.folders, swept, {"named_variants": False})
    (experiment,) = gather([job], command.text, lookup_in(command.folders))
    return work(as_trial(experiment) if is_trial or command.verb == "tune" else experiment)


def _quietly(task: Callable[[DictConfig], object], config: DictConfig) -> None:
    with suppress(TacbenchError):
        task(config)
