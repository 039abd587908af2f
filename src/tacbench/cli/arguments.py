"""Command lines that name saved runs as plain paths."""

import shlex
from dataclasses import replace

from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.experiments import Experiment
from tacbench.config.run_files import experiment_on_runs


def read_run_arguments(verb: str, description: str, arguments: list[str]) -> Experiment:
    parser = verb_parser(verb, description)
    add = parser.add_argument
    add("words", nargs="+", metavar="RUN|KEY=VALUE", help="run files or folders, and settings as for `run`")
    purpose = "reference summaries, in place of corpus="
    add("--references", "-r", nargs="+", action="extend", default=[], metavar="PATH", help=purpose)
    add("--gold", metavar="PATH", help="labelled pairs or an RTE-6 folder, in place of corpus=")
    add_config_dir(parser)
    given = parser.parse_intermixed_args(arguments)
    experiment = experiment_on_runs(verb, given.words, given.references, given.gold, given.config_flags)
    return commanded(experiment, verb, arguments)


def commanded(experiment: Experiment, verb: str, arguments: list[str]) -> Experiment:
    """With the command that its page names."""
    command = shlex.join(["tacbench", verb, *arguments])
    return replace(experiment, options=replace(experiment.options, command=command))
