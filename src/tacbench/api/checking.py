"""Validating runs before they are submitted."""

from data_readers.runs.findings import RunFindings
from tacbench.api.loading import findings_on, opened_alone, stored_runs_under
from tacbench.config.experiments import Experiment
from tacbench.errors import bad_input
from tacbench.evaluation.evaluate import chosen_splits


def checked_runs(experiment: Experiment) -> list[RunFindings]:
    """Each with all its faults, missing, empty and overlong answers included. No gold is needed."""
    corpus, options = experiment.read_corpus(), experiment.options
    splits = chosen_splits(corpus, options)
    runs = []
    for path in experiment.saved:
        stored = stored_runs_under(path)
        for folder in (folder for folder in stored if path in (folder, folder.parent)):
            problem = f"{folder}: is a stored run; write it with write_runs=true, and check that"
            runs.append(RunFindings(folder.name, folder, faults=[*opened_alone(folder).faults] or [problem]))
        runs += findings_on(path, corpus, splits, options.columns, options.encoding, stored, strict=True)
    if not runs:
        raise bad_input(experiment.saved[0], None, "holds no runs to check; write them with write_runs=true")
    return runs
