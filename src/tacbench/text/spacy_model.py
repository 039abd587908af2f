"""Finding spaCy's English model, which pip cannot install as a dependency."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from tacbench.errors import TacbenchError, bad_input
from tacbench.support.locations import cache_dir

NAME = "en_core_web_sm"
VERSION = "3.8.0"
WHEEL = f"https://github.com/explosion/spacy-models/releases/download/{NAME}-{VERSION}/{NAME}-{VERSION}-py3-none-any.whl"
WHEEL_SHA256 = "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85"
VARIABLE = "TACBENCH_SPACY_MODEL"


def model_identity() -> str:
    """Names the model in cache and run keys, without fetching it."""
    if own := own_model():
        return "custom-" + hashlib.sha256((own / "meta.json").read_bytes()).hexdigest()[:12]
    return f"{NAME}-{VERSION}"


def local_model() -> Path | None:
    """The user's model, else an installed one, else our copy in the cache."""
    spec = find_spec(NAME)
    homes = [*([Path(spec.origin).parent] if spec and spec.origin else []), cache_dir()]
    return own_model() or next(filter(Path.is_dir, (home / f"{NAME}-{VERSION}" for home in homes)), None)


def model_folder() -> Path:
    if local := local_model():
        return local
    folder = cache_dir() / f"{NAME}-{VERSION}"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():  # another process may have held the lock
                _download(Path(scratch))
                next(Path(scratch).glob(f"model/**/{NAME}/{folder.name}")).rename(folder)
    except OSError as error:
        problem = f"cannot take spaCy's model ({error.strerror}); set TACBENCH_CACHE to a folder that can"
        raise bad_input(folder.parent, None, problem) from None
    return folder


def own_model() -> Path | None:
    if not (named := os.environ.get(VARIABLE)):
        return None
    if not (Path(named) / "meta.json").is_file():
        raise bad_input(named, None, f"holds no spaCy model; set {VARIABLE} to a folder with a meta.json")
    return Path(named)


def _download(scratch: Path) -> None:
    try:
        if micromamba := shutil.which("micromamba"):
            places = ["-r", str(scratch / "root"), "-p", str(scratch / "model")]
            package = ["--override-channels", "-c", "conda-forge", f"spacy-model-{NAME}={VERSION}"]
            command = [micromamba, "create", "-y", "--no-deps", *places, *package]
            subprocess.run(command, check=True, capture_output=True)
        else:
            import pooch

            unzip = pooch.Unzip(extract_dir="model")
            pooch.retrieve(WHEEL, WHEEL_SHA256, path=scratch, processor=unzip, progressbar=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise TacbenchError(
            f"could not fetch spaCy's {NAME} ({type(error).__name__}); run `pip install {WHEEL}`, "
            f"or set {VARIABLE} to the model's folder"
        ) from None
