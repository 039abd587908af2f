"""Each built-in config gives what its class gives."""

import inspect
import re
from dataclasses import is_dataclass
from itertools import cycle

import pytest
import yaml

from tacbench import scorers, systems
from tacbench.config.catalogue import entries
from tacbench.config.compose import read_config, recipes
from tacbench.config.experiments import TYPES
from tacbench.evaluation.options import Options
from tacbench.running.plugins import resolve
from tacbench.running.recipe import Recipe
from tacbench.support.locations import CONF


def own_config(name, group):
    """The first that names the class and does not start from another such."""
    found = [entry for entry in entries(group) if entry.target == f"tacbench.{group}s.{name}"]
    texts = {entry.name: (CONF / group / f"{entry.name}.yaml").read_text() for entry in found}
    own = [config for config, text in texts.items() if f"_target_: tacbench.{group}s.{name}" in text]
    return {"LabelScorer": "pairs"}.get(name, own and own[0])


def plain(value):
    if isinstance(value, Recipe):
        return value.build()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return tuple(map(plain, value)) if isinstance(value, list | tuple) else value


CLASSES = [("system", name) for name in dir(systems)] + [("scorer", name) for name in dir(scorers)]


@pytest.mark.parametrize(("group", "name"), [each for each in CLASSES if own_config(each[1], each[0])])
def test_a_config_has_its_classs_defaults(group, name):
    recipe = recipes(group, own_config(name, group))[group]
    kind = resolve(recipe.target)
    assert kind.__doc__ and not kind.__doc__.startswith(f"{name}(")
    parameters = inspect.signature(kind).parameters
    if any(each.default is None and key in ("base_url", "model") for key, each in parameters.items()):
        assert plain(dict(recipe.settings)) == {key: plain(each.default) for key, each in parameters.items()}
        return  # it cannot be made without them
    made, bare = recipe.build(), kind()
    assert made == bare if is_dataclass(kind) else vars(made) == vars(bare)
    if group == "system":
        declared = Recipe.of(bare, recipe.name)
        assert recipe.settings.keys() == parameters.keys()
        assert (recipe.switches, plain(recipe.retrieval)) == (declared.switches, plain(declared.retrieval))
        assert plain(recipe.variants) == plain(declared.variants)
        assert not recipe.notes or set(recipe.notes) <= set(getattr(bare, "notes", ()))


@pytest.mark.parametrize(
    "name", ["rte_pairs", "rte_search", "jsonl", "references", "squality", "contractnli"]
)
def test_a_corpus_config_has_its_readers_defaults(name):
    recipe = recipes("corpus", name)["corpus"]
    parameters = inspect.signature(resolve(recipe.target)).parameters
    for key, value in recipe.settings.items():
        is_unset = key == "columns" and not any(value.values())
        assert is_unset or key == "paths" or plain(value) == plain(parameters[key].default), key


def test_the_top_config_has_the_defaults_of_compare():
    config = read_config([])
    given = {key: value for key, value in (config | config["tuning"]).items() if key in vars(Options())}
    assert not any(given["columns"].values())
    assert Options(**given | {"columns": {}, "table": {}, "runs_dir": None}) == Options()


def leaves(config, prefix=""):
    for key, value in config.items():
        is_branch = isinstance(value, dict) and value
        yield from leaves(value, f"{prefix}{key}.") if is_branch else [(prefix + key, value)]


def test_the_manuals_table_has_every_setting_with_its_default():
    page = (CONF.parent / "docs/running.md").read_text()
    documented = {}
    for line in (
        page.partition("| Key | Default | Meaning |\n|---|---|---|\n")[2].partition("\n\n")[0].splitlines()
    ):
        keys, defaults = (re.findall("`(.*?)`", cell) for cell in line.split("|")[1:3])
        documented |= zip(keys, cycle([*map(yaml.safe_load, defaults or ["null"])]))
    config = yaml.safe_load((CONF / "config.yaml").read_text())
    groups = {key: None for each in config.pop("defaults")[1:] for key in each if "hydra" not in key}
    del config["hydra"]
    assert config.keys() | groups.keys() == {*TYPES, "experiment"}
    assert documented == groups | dict(leaves(config))
