"""The examples of the pages on shared tasks and on reports, run in the order in which they stand."""

import re
import shlex
import subprocess
from pathlib import Path

import pandas as pd

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^(?:`(\S+)`\n\n)?```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def follow(text, tacbench):
    names = {}
    for file, language, content in BLOCK.findall(text):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(content)
        elif language == "python":
            exec(content, names)
        for line in content.splitlines() if language == "sh" else ():
            if line.startswith("tacbench"):
                tacbench(*shlex.split(line, comments=True)[1:], fails=line.endswith("exits with 1"))
            else:
                subprocess.run(line, shell=True, check=True)
    return names


def test_running_a_shared_task(tacbench):
    overview = follow((DOCS / "shared-task.md").read_text(), tacbench)["overview"]
    ranking = pd.read_csv("site/tables/ranking.csv").fillna("")
    assert ranking[["variant", "team", "kind", "group"]].values.tolist() == [
        ["red-1", "Red University", "", "a"],
        ["always-yes", "", "baseline", "a"],
    ]
    assert list(ranking.accuracy.round(3)) == list(overview.ranking.accuracy.round(3)) == [0.833, 0.5]
    assert list(overview.broken) == ["blue-1"] and "by genre" in Path("site/index.html").read_text()
    kinds = pd.read_csv("reports/score/tables/ranking.csv").fillna("").set_index("variant").kind
    assert kinds.to_dict() == {"red-1": "", "lead": "baseline", "human summaries": "human"}


def test_tables_and_charts_for_a_paper(tacbench):
    text = (DOCS / "reports.md").read_text()
    assert follow(text, tacbench)["pdf"].startswith(b"%PDF")
    assert Path("out/charts/3-way_accuracy_on_test.png").read_bytes().startswith(b"\x89PNG")
    assert any("Overlap (ours)" in file.read_text() for file in Path("reports").glob("*/tables/paper.tex"))
