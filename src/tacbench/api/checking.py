"""Validating runs before they are submitted."""

from data_readers.runs.reading import read_runs
from tacbench.config.experiments import Experiment
from tacbench.errors import bad_input
from tacbench.evaluation.evaluate import chosen_splits
from tacbench.model import OutsideRun
from tacbench.running.store import is_stored_run


def checked_runs(experiment: Experiment) -> list[OutsideRun]:
    """Each with all its faults, missing, empty and overlong answers included. No gold is needed."""
    corpus, options = experiment.read_corpus(), experiment.options
    split = chosen_splits(corpus, options)[-1]
    for path in filter(is_stored_run, experiment.saved):
        raise bad_input(path, None, "is a stored run; write it with write_runs=true, and check that")
    return [
        run
        for path in experiment.saved
        for run in read_runs(path, corpus, split, options.columns, options.encoding, strict=True)
    ]
