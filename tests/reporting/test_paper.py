"""The table for a paper."""

import re
import shutil
import subprocess

import pandas as pd
import pytest
from markdown_it import MarkdownIt
from scipy.stats import binomtest

import tacbench as tb

SIZE = 200
MARKUP = r"50% & $x_1$ \input{x} *a* | α≤1"


def pairs(size=SIZE):
    labels = ["entailment", "no_entailment"]
    rows = [{"id": n, "text": f"Text {n}.", "hypothesis": "So.", "label": labels[n % 2]} for n in range(size)]
    return tb.read_pairs(pd.DataFrame(rows))


def wrong_on(mistakes, size=SIZE):
    labels = ["entailment", "no_entailment"]
    return pd.DataFrame(
        {"id": range(size), "prediction": [labels[(n + (n in mistakes)) % 2] for n in range(size)]}
    )


@pytest.fixture(scope="module")
def report():
    runs = {"base": wrong_on(range(60)), "near": wrong_on(range(2, 60)), "good": wrong_on(range(20))}
    return tb.compare(runs, pairs())


def grid(markdown):
    lines = [line.strip("| ").split(" | ") for line in markdown.split("\n") if line.startswith("|")]
    return [lines[0], *lines[2:]]


def test_the_best_is_bold_and_a_difference_is_marked_and_explained(report):
    assert binomtest(0, 2).pvalue > 0.05 > 2 * binomtest(0, 40).pvalue  # the sign tests of near and good
    choices = {"columns": "accuracy", "intervals": False, "digits": 1}
    assert grid(report.to_markdown(**choices)) == [
        ["System", "Accuracy"],
        ["base", "70.0"],
        ["near", "71.0"],
        ["good", "**90.0**†"],
    ]
    latex = report.to_latex(**choices)
    assert r"good & \textbf{90.0}\rlap{$^\dagger$} \\" in latex and r"near & 71.0 \\" in latex
    assert re.search(r"\\caption\{.*bold.*\\dagger\$ marks a significant difference from base", latex)
    assert "interval" not in latex


def test_rows_columns_names_caption_and_label_are_the_users(report):
    choices = {
        "rows": ["near", "base"],
        "columns": ["entailment_f1", "accuracy"],
        "names": {"near": "Ours", "accuracy": "Acc."},
        "caption": "Two systems",
    }
    head, first, second = grid(report.to_markdown(**choices))
    assert (head, first[0], second[0]) == (["System", "Entailment F1", "Acc."], "Ours", "base")
    assert re.fullmatch(r"\*\*71\.00\*\* \[6\d\.\d\d, 7\d\.\d\d\]", first[2])
    latex = report.to_latex(**choices, label="tab:two_systems", wide=True)
    assert r"\caption{Two systems. " in latex and r"\label{tab:two_systems}" in latex
    assert r"\begin{table*}" in latex and "good" not in latex


def test_every_named_column_is_tested_against_the_chosen_row(report):
    text = report.to_markdown(columns=["accuracy", "entailment_f1"], against="good", intervals=False)
    assert [[cell.endswith("†") for cell in row[1:]] for row in grid(text)[1:]] == [[True] * 2] * 2 + [
        [False] * 2
    ]
    assert "difference from good" in text and "Only" not in text
    assert "Only Accuracy was tested" in report.to_markdown()


def test_scores_that_round_alike_are_bold_alike():
    close = tb.compare({"a": wrong_on([0], 1000), "b": wrong_on([0, 1], 1000)}, pairs(1000))
    bold = [close.to_markdown(columns="accuracy", digits=digits).count("**") // 2 for digits in (0, 1)]
    assert bold == [2, 1]


def test_corpora_stand_side_by_side(report):
    other = tb.compare({"base": wrong_on([0], 10), "new": wrong_on([], 10)}, pairs(10))
    both = tb.Report.join({"Large": report, "Small": other})
    assert grid(both.to_markdown(intervals=False, digits=0)) == [
        ["System", "Large: Accuracy", "Small: Accuracy"],
        ["base", "70", "90"],
        ["near", "71", "–"],
        ["good", "**90**†", "–"],
        ["new", "–", "**100**"],
    ]
    assert r"\cmidrule(lr){2-3} \cmidrule(lr){4-5}" in both.to_latex()
    with pytest.raises(tb.TacbenchError, match="two corpora are called pairs"):
        tb.Report.join([report, other])


def test_people_and_oracles_are_never_the_best_and_less_may_be_better():
    references = ["the dam broke at night", "the dam broke at night again"]
    topics = pd.DataFrame(
        {"documents": [["Aid came late. The dam broke at night."]] * 2, "references": [references] * 2}
    )
    runs = {"short": pd.Series(["the dam"] * 2), "long": pd.Series(["the dam broke so"] * 2), "top": "oracle"}
    rows = grid(tb.compare(runs, tb.read_topics(topics), submissions=True).to_markdown(intervals=False))
    assert [row[0] for row in rows[1:]] == ["short", "long", "top (oracle)", "human summaries"]
    assert [row[1].startswith("**") for row in rows[1:]] == [False, True, False, False]
    assert [rows[n][-1] for n in (0, 1, 2, 4)] == ["Words", "2.0", "4.0", "5.5"]

    updates = tb.compare(["lead", "first_sentences"], "sample_tac2010", "repetition")
    figures = [row[1] for row in grid(updates.to_markdown(columns="repeated_words", intervals=False))[1:]]
    assert min(figures, key=lambda cell: float(cell.strip("*†"))).startswith("**")


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"rows": ["goood"]}, "did you mean 'good'"),
        ({"columns": ["acuracy"]}, "did you mean 'accuracy'"),
        ({"names": {"bass": "B"}}, "did you mean 'base'"),
        ({"digit": 1}, "did you mean 'digits'"),
        ({"digits": -1}, "digits cannot be -1"),
        ({"label": r"a}\input{x"}, "label cannot be"),
    ],
)
def test_a_wrong_choice_is_named(report, choices, message):
    with pytest.raises(tb.TacbenchError, match=message):
        report.to_latex(**choices)


def test_names_stay_text_unless_asked(report):
    tokens = MarkdownIt("commonmark").enable("table").parse(report.to_markdown(names={"base": MARKUP}))
    assert MARKUP in ["".join(child.content for child in token.children or ()) for token in tokens]
    assert r"$F_1$" in report.to_latex(names={"accuracy": "$F_1$"}, escape=False)


def test_the_command_line_takes_the_same_choices(tacbench, tmp_path):
    caption = "Accuracy (%), on the sample: [two] systems"
    settings = ["table.rows=[bm25,overlap]", 'table.names={bm25: "BM25 (k=1.2)"}', f"table.caption={caption}"]
    tacbench(
        "run", "system=overlap", "systems=[bm25]", "corpus=sample_rte5", *settings, "table.digits=1", "out=o"
    )
    choices = {
        "rows": ["bm25", "overlap"],
        "names": {"bm25": "BM25 (k=1.2)"},
        "caption": caption,
        "digits": 1,
    }
    report = tb.compare(["overlap", "bm25"], "sample_rte5")
    assert (tmp_path / "o/tables/paper.tex").read_text() == report.to_latex(**choices)
    assert (tmp_path / "o/tables/paper.md").read_text() == report.to_markdown(**choices)


@pytest.mark.skipif(not all(map(shutil.which, ("pdflatex", "pdftotext"))), reason="needs TeX and Poppler")
def test_it_compiles_and_fits_the_page(report, tmp_path):
    many = tb.score({f"run {n}": wrong_on(range(20 * n), 1500) for n in range(70)}, pairs(1500))
    tables = [
        report.to_latex(names={"base": MARKUP, "accuracy": "[*]"}, caption=MARKUP, label="tab:a_b"),
        tb.Report.join({"A_1": report, "B&C": report}).to_latex(wide=True),
        many.to_latex(columns="accuracy"),
    ]
    start = r"\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}\begin{document}"
    (tmp_path / "t.tex").write_text("\n".join([start, *tables, r"\end{document}"]))
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, capture_output=True)
    assert not re.search(
        r"Float too large|Overfull \\vbox|Overfull \\hbox \(\d\d", (tmp_path / "t.log").read_text()
    )
    page = subprocess.check_output(["pdftotext", "t.pdf", "-"], cwd=tmp_path, text=True)
    assert all(
        part in page for part in (r"\input{x}", "50% &", "90.00", "run 69", "a’", "Table 3: Continued")
    )


def test_a_share_beside_percentages_is_one_too():
    def share(summaries, references, sources):
        return [0.25, 0.5]

    def length(summaries, references, sources):
        return [0.5, 3]

    topics = tb.read_topics(pd.DataFrame({"document": ["A.", "B."], "reference": "a b", "x": "a b"}))
    report = tb.compare([tb.column("x")], topics, ["rouge", share, length])
    beside = report.to_markdown(columns=["rouge_1_f1", "share", "length"], intervals=False)
    assert grid(beside)[1] == ["x", "100.00", "37.50", "1.7500"]
    assert grid(report.to_markdown(columns=["share", "words"], intervals=False))[1] == ["x", "0.3750", "2.0"]
