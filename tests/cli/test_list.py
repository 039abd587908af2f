import subprocess
import sys

import pytest

from tacbench.config.catalogue import entries
from tacbench.config.compose import recipes


def own_system(folder, text, encoding="utf-8"):
    (folder / "system").mkdir()
    (folder / "system" / "mine.yaml").write_text(text, encoding=encoding)
    return folder


def test_it_names_every_kind_of_thing(tacbench):
    printed = tacbench("list")
    assert all(
        name in printed
        for name in ("pkutm_rte", "verbocean", "rte6", "three_way", "uaic_search", "nii_figures")
    )
    assert "_rte_release" not in printed
    assert "pkutm_rte" not in tacbench("list", "corpora")


@pytest.mark.parametrize(
    ("group", "name"), [("system", "uaic_light"), ("corpus", "rte6_novelty"), ("corpus", "tac2010")]
)
def test_it_reads_a_config_as_hydra_does(group, name):
    (entry,) = (entry for entry in entries(group) if entry.name == name)
    assert entry.to_json().items() <= recipes(group, name)[group].to_json().items()


@pytest.mark.parametrize("group", ["system", "corpus", "scorer", "retrieval", "experiment"])
def test_every_config_says_what_it_is(group):
    assert [entry.name for entry in entries(group) if not entry.about] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_shows_a_users_own_configs(tacbench, tmp_path, encoding):
    folder = own_system(tmp_path, "defaults: [uaic, _self_]\nabout: Café rules\n", encoding)
    lines = [
        line for line in tacbench("list", "--config-dir", folder).splitlines() if line.startswith("mine")
    ]
    assert "Café rules" in lines[0] and "entity_rule" in lines[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [("about: a\n b: [", "mine.yaml, line 2"), ("switches: 3", "switches"), ("- a", "holds no settings")],
)
def test_a_broken_config_is_named(tacbench, tmp_path, text, message):
    assert message in tacbench("list", "--config-dir", own_system(tmp_path, text), fails=True)


def test_it_imports_nothing_heavy():
    code = "import sys; from tacbench.cli import main; main(['list']); print(*sys.modules, file=sys.stderr)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stderr.split()
    assert "rich" in modules and not {"hydra", "numpy", "pandas", "spacy"} & set(modules)
