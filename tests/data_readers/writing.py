"""Making corpora on disk, and reading them through their configs."""

import io
import tarfile
import zipfile
from functools import cache
from pathlib import Path

import pytest

from data_readers.runs.reading import read_runs
from tacbench.config import compose as config
from tacbench.errors import TacbenchError
from tacbench.model import Corpus, Task

SAMPLES = config.SAMPLES
_recipes = cache(config.recipes)


def corpus(name, **settings):
    plain = {key: str(value) if isinstance(value, Path) else value for key, value in settings.items()}
    return _recipes("corpus", name)["corpus"].replace(plain).build()


def split_of(name, **settings):
    return corpus(name, **settings).splits["test"]


def runs_in(source, split, task=Task.SUMMARIZATION, **settings):
    """Each run's predictions, by its name. `split` may be a corpus. A fault is raised."""
    whole = split if isinstance(split, Corpus) else Corpus(task, {"test": split})
    runs = read_runs(source, whole, **settings)
    for run in runs:
        if run.faults:
            raise TacbenchError("\n".join(run.faults))
    return {run.name: run.predictions for run in runs}


def notes_on(source, split, task=Task.SUMMARIZATION):
    return " ".join(run.note for run in read_runs(source, Corpus(task, {"test": split})))


def refused(message):
    return pytest.raises(TacbenchError, match=message)


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def saved(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_bytes(content))
    return file


def written(folder, files):
    for name, content in files.items():
        saved(folder / name, content)
    return folder


def below(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def tarred(files, mode="w:gz"):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            archive.addfile(member, io.BytesIO(as_bytes(content)))
    return stream.getvalue()


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
