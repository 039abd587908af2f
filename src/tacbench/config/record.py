"""The config.yaml of a report, from which its command runs again."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

import yaml

from tacbench.config.command import Command
from tacbench.config.experiments import Experiment, Job
from tacbench.config.overrides import key_of

SECRET_KEY = re.compile(
    r"(?i)((api|access|auth|secret|hf)[_-]?(key|token)|^token|secret|password|authorization)$"
)
SECRET_ADDRESS = re.compile(r"://[^/\s]*:[^/\s]*@")


def recorded(command: Command, is_sweep: bool, jobs: Sequence[Job], first: Experiment) -> dict[str, Any]:
    """The command and its config, as `Options` has them, without any secret.

    The config has every value that all the jobs share. An interpolation stays as it was written, so that
    neither the environment nor the place of the samples is in it.
    """
    shared = reduce(_shared, (job.written for job in jobs)) | {"title": first.options.title}
    secrets = {secret for job in jobs for secret in _secrets("", job.written)}
    arguments = [f"--config-dir={folder}" for folder in command.folders]
    if is_sweep:
        words = (word for word in command.overrides if not any(secret in word for secret in secrets))
        arguments += [
            "-m",
            *(word for word in words if key_of(word) not in ("out", "hydra.sweep.dir", "hydra.run.dir")),
        ]
    settings = _masked(shared | {"out": str(first.out)}, secrets)
    text = yaml.dump(
        {"arguments": arguments, **settings}, Dumper=_Dumper, sort_keys=False, allow_unicode=True
    )
    return {
        "command": reduce(lambda line, secret: line.replace(secret, "..."), secrets, command.text),
        "config": f"# To run it again, from the same folder: tacbench {command.verb} THIS_FILE\n{text}",
    }


class _Dumper(yaml.CSafeDumper):
    """Hydra reads 1e3 as a number, so such a text needs quotes."""


_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?[\d_.]+[eE][-+]?\d+$"), "-+0123456789."
)


def _shared(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    both = {key: (value, other[key]) for key, value in one.items() if key in other}
    return {
        key: a if a == b else _shared(a, b)
        for key, (a, b) in both.items()
        if a == b or (isinstance(a, dict) and isinstance(b, dict))
    }


def _secrets(key: str, value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for own, item in value.items():
            yield from _secrets(str(own), item)
    elif isinstance(value, str) and value and not value.startswith("${"):
        yield from [value] if SECRET_KEY.search(key) or SECRET_ADDRESS.search(value) else ()


def _masked(value: Any, secrets: set[str], name: str = "TACBENCH") -> Any:
    """A secret is left to the environment, or to the next command."""
    if isinstance(value, dict):
        return {key: _masked(item, secrets, f"{name}_{key}") for key, item in value.items()}
    variable = re.sub(r"\W", "_", name, flags=re.ASCII).upper()
    return f"${{oc.env:{variable}}}" if isinstance(value, str) and value in secrets else value
