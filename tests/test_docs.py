"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from tacbench.config.compose import read_command

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "reports/README.md",
    *sorted(ROOT.glob("docs/**/*.md")),
]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_the_plug_ins_of_the_extending_page(tacbench, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    page = ROOT / "docs/extending.md"
    for name, content in re.findall(r"^`(mine/\S+)`\n\n```\w+\n(.*?)^```", page.read_text(), re.S | re.M):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    commands = [shlex.split(line)[1:] for block in blocks(page, "sh") for line in block.splitlines()]
    expected = ["lemmas no content_only", "same word", "with_jargon no jargon", "Fill"]
    for command, text in zip(commands, expected, strict=True):
        assert text in tacbench(*command)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("faithfulness.md", "least_supported"),
        ("correlate.md", "comet"),
        ("running.md", "overlap"),
        ("python.md", "mine"),
        ("reports.md", "tab:main"),
        ("rouge.md", "ROUGE-1.5.5|"),
    ],
)
def test_python_examples(name, expected, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(ROOT / "docs" / name, "python"):
        exec(block, names)
    assert expected in capsys.readouterr().out


def test_the_readmes_first_example(real_data, tmp_path, monkeypatch, capsys):
    for name in ("rte", "ppdb", "verbocean", "names"):
        real_data(name)
    monkeypatch.setenv("TACBENCH_DATA", str(real_data("rte").parent))
    monkeypatch.chdir(tmp_path)
    exec(blocks(ROOT / "README.md", "python")[0], {})
    assert capsys.readouterr().out.startswith(blocks(ROOT / "README.md", "text")[0])
    assert not list(tmp_path.iterdir())


RUN_COMMANDS = {
    line: shlex.split(line, comments=True)[2:]
    for page in PAGES
    for block in blocks(page, "sh")
    for line in block.replace("\\\n", "").splitlines()
    if line.startswith("tacbench run ") and not re.search(r"--config-dir|--cfg|hydra/|config.yaml", line)
}


@pytest.mark.parametrize("line", RUN_COMMANDS)
def test_a_run_command_names_configs_and_settings_that_exist(line):
    """Most need corpora or models that are too large to run here."""
    assert read_command(RUN_COMMANDS[line])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
