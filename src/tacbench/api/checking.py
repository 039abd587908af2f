"""Validating runs before they are submitted."""

from data_readers.runs.findings import Findings
from data_readers.runs.reading import read_runs
from tacbench.api.loading import stored_runs_under
from tacbench.config.experiments import Experiment
from tacbench.errors import bad_input
from tacbench.evaluation.evaluate import chosen_splits


def checked_runs(experiment: Experiment) -> list[Findings]:
    """Each with all its faults, missing, empty and overlong answers included. No gold is needed."""
    corpus, options = experiment.read_corpus(), experiment.options
    split = chosen_splits(corpus, options)[-1]
    runs = []
    for path in experiment.saved:
        stored = stored_runs_under(path)
        if not (found := read_runs(path, corpus, split, options.columns, options.encoding, True, stored)):
            raise bad_input(stored[0], None, "is a stored run; write it with write_runs=true, and check that")
        runs += found
    return runs
