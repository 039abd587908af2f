"""What a built-in system's class declares, as the keys of a config. Its YAML file need not repeat them."""

from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from tacbench.running.plugins import resolve

SYSTEMS = "tacbench.systems."


def declared_by(target: str) -> dict[str, Any]:
    """Its switches, variants and retrieval, and each setting's default."""
    kind = resolve(target)
    own = {key: getattr(kind, key) for key in ("switches", "variants", "retrieval") if hasattr(kind, key)}
    # The file's `defaults` choose a system within this one, so only the changes to it are given.
    settings = {key: _changes(v) if is_dataclass(v) else v for key, v in _defaults(kind).items()}
    return _plain(own | settings)


def _defaults(kind: Any) -> dict[str, Any]:
    settings = [each for each in fields(kind) if each.init] if is_dataclass(kind) else []
    return {s.name: s.default if s.default_factory is MISSING else s.default_factory() for s in settings}


def _changes(component: Any) -> dict[str, Any]:
    now = {key: (getattr(component, key), default) for key, default in _defaults(type(component)).items()}
    return {key: value for key, (value, default) in now.items() if value != default}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        settings = {key: getattr(value, key) for key in _defaults(type(value))}
        return {"_target_": SYSTEMS + type(value).__name__, **_plain(settings)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return (
        list(map(_plain, value)) if isinstance(value, tuple | list) else None if value is MISSING else value
    )
