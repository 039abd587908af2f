import csv
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from tacbench.evaluation.frames import Frame
from tacbench.reporting.render.cells import number, one_line
from tacbench.reporting.render.formats import latex, markdown, write, write_csv
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Column, Table
from tacbench.scoring.estimate import Estimate

MARKUP = r"=1+1 [red]<b>x</b>[/] *a* _b_ `c` a|b ~~d~~ &amp; $5 50% #1 {e}^ \input{x} --f"
MEASURES = [Column(f"m{n}", f"Macro topic measure {n}", "percent") for n in range(6)]
WIDE = Table(
    "wide",
    "A wide table",
    [Column("variant", "Variant"), Column("split", "Split"), *MEASURES],
    [
        {"variant": "a variant with a long name, " * 3, "split": split}
        | {column.key: Estimate(base + n / 100, 0.01, 0.99) for n, column in enumerate(MEASURES)}
        for split, base in (("dev", 0.1), ("test", 0.2))
    ],
)


def text_table(text: str) -> Table:
    return Table("text", text, [Column("a", text), Column("b", "B", "count")], [{"a": text, "b": 1}], [text])


@pytest.mark.parametrize(
    ("value", "style", "expected"),
    [
        (553 / 800, "percent", "69.13"),  # 69.125, which round() takes down
        (0.285 * 1.001 / 1.001 / 100, "percent", "0.29"),
        (183 / 800, "percent", "22.88"),
        (-0.013350, "points", "-1.34"),
        (0.0017, "points", "+0.17"),
        (-1e-9, "points", "0.00"),
        (0.08525, "decimal", "0.0853"),
        (171037, "count", "171,037"),
        (0.0001, "p", "<0.001"),
        (1.0, "p", "1.000"),
        (float("nan"), "percent", "n/a"),
    ],
)
def test_figures_round_half_up(value, style, expected):
    assert number(value, style) == expected


@pytest.mark.parametrize("columns", [80, 60, 120])
def test_a_narrow_terminal_cuts_no_figure(columns, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", str(columns))
    show(WIDE)
    lines = capsys.readouterr().out.splitlines()
    assert max(map(cell_len, lines)) <= columns
    for split, base in (("dev", 10), ("test", 20)):
        for n in range(len(MEASURES)):
            assert any(split in line and f"{base + n}.00 [1.00, 99.00]" in line for line in lines)


def test_a_pipe_gets_each_row_on_one_line(monkeypatch, capsys):
    monkeypatch.delenv("COLUMNS", raising=False)
    show(WIDE)
    assert [line.count("[") for line in capsys.readouterr().out.splitlines() if "[" in line] == [6, 6]


def test_the_terminal_shows_markup_and_control_characters_as_text(capsys, monkeypatch):
    monkeypatch.delenv("COLUMNS", raising=False)
    show(text_table(f"{MARKUP} :smile: \x1b[2J\u202e"))
    printed = capsys.readouterr().out
    assert printed.count(rf"{MARKUP} :smile: \x1b[2J\u202e") == 4
    assert "\x1b" not in printed


@given(
    st.text(st.sampled_from("\\`*_[]()<>|&~#$!-+=.:; 1aé\n\x1b"), min_size=1).filter(one_line)
    | st.just(MARKUP)
)
def test_markdown_reads_back_as_the_same_text(text):
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown(text_table(text)))
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} == {"text"}
    same = one_line(text)
    assert ["".join(child.content for child in children) for children in inlines] == [
        same,
        same,
        "B",
        same,
        "1",
        same,
    ]
    assert not any("list" in token.type for token in tokens)


def test_csv_keeps_figures_and_defuses_formulas(tmp_path):
    texts = ["=1+1", "+x", "-x", "@x", " =x", "-0.38", 'a, "b"\nc']
    write_csv(tmp_path / "t.csv", Frame(["text", "value"], [(text, -0.25) for text in texts]))
    with (tmp_path / "t.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["text"] for row in rows] == ["'=1+1", "'+x", "'-x", "'@x", "' =x", "-0.38", 'a, "b"\nc']
    assert {row["value"] for row in rows} == {"-0.25"}


def test_write_gives_three_files_inside_the_folder(tmp_path):
    write(Table("../up", "T", [Column("f", "F", "percent")], [{"f": Estimate(0.5, 0.25, 0.75)}]), tmp_path)
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".csv", ".md", ".tex"]
    assert next(tmp_path.glob("*.csv")).read_text() == "f,f_low,f_high\n0.5,0.25,0.75\n"


def test_latex_has_no_command_from_a_cell():
    commands = set(re.findall(r"\\[a-z]+", latex(text_table(MARKUP)))) - set(
        re.findall(r"\\[a-z]+", latex(text_table("plain")))
    )
    assert commands and all(command.startswith(r"\text") for command in commands)


@pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs TeX and Poppler"
)
def test_latex_compiles_and_shows_the_text(tmp_path):
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    tables = [latex(table) for table in (text_table(MARKUP), text_table("[x] * é"), WIDE)]
    (tmp_path / "t.tex").write_text("\n".join([preamble, *tables, r"\end{document}"]))
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, capture_output=True)
    page = subprocess.run(["pdftotext", "t.pdf", "-"], cwd=tmp_path, capture_output=True, text=True).stdout
    assert all(part in page for part in ("<b>x</b>", "50% #1", r"\input{x}", "--f", "25.00"))
