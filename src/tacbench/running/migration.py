"""Opening what earlier releases stored: runs, pickled runs and tuned configs."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from tacbench.running.output import Output

_PKUTM_OF_0_2_0 = {
    "normalise",
    "document_date",
    "verbocean_relations",
    "verbocean_file",
}  # it stored them all


def migrated(config: Any) -> Any:
    """The config with today's name for each `_target_` in it, and the settings that have been added since."""
    if not isinstance(config, dict):
        return config
    config = {key: migrated(value) for key, value in config.items()}
    if config.keys() >= _PKUTM_OF_0_2_0 and "background" not in config:  # wordnet= also moved facts on places
        config |= {"background": config.get("wordnet", True), "lead_dates": False}
    # Release 0.2.0 wrote its default here, which is not the user's consent to send that key to any server.
    if (
        config.get("api_key_env") == "OPENAI_API_KEY"
        and "history_prompt" in config
        and "revision" not in config
    ):
        config["api_key_env"] = "auto"
    if target := _table("released_targets").get(str(config.get("_target_"))):
        added = _table("released_settings").get(target, {})
        if "columns" in added and "group" not in (own := config.get("columns") or {}):  # today's name a group
            config["columns"] = own | {role: own.get(role) or old for role, old in added["columns"].items()}
        return added | config | {"_target_": target} | ({"name": added["name"]} if "name" in added else {})
    return config


def migrated_corpus(config: dict[str, Any], release: str) -> dict[str, Any]:
    """A stored run's corpus, to be read as it was then. Up to 0.2.0, no column gave splits."""
    config = migrated(config)
    is_own = config.get("_target_") in ("data_readers.rte_pairs.read", "data_readers.jsonl.read")
    if is_own and release in ("0.1.0", "0.2.0") and "split" not in (columns := config.get("columns") or {}):
        config |= {"as_of": "0.2.0", "columns": {"group": None, **columns, "split": "none"}}
    return config


def migrated_run(state: Any) -> dict[str, Any]:
    """A pickled run's fields. Release 0.2.0 pickled a run that it had read as a list of other fields."""
    if isinstance(state, dict):
        return state
    name, predictions, notes, _, team, split, path = state
    held = {split: Output.of_outside(predictions, {}, notes)}
    return {"name": name, "held": held, "team": team, "path": path}


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
