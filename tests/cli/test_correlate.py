import csv
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from tacbench import correlate
from tacbench.model import Corpus, Gold, Split, Submission, Task, Topic

UNITS = ["Rain flooded the town", "Engineers repaired dams", "Prices rose sharply"]
FOUND = {"none": (0, 0, 0), "last": (0, 0, 1), "first": (1, 0, 0), "two": (1, 1, 0), "all": (1, 1, 1)}


def values(path):
    with Path(path).open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["metric", "level", "coefficient", "value", "low", "high", "human", "n"]
    return {
        (row["metric"], row["level"], row["coefficient"]): [
            float(row[key] or "nan") for key in list(row)[3:6]
        ]
        for row in rows
    }


@pytest.fixture
def folder(tmp_path):
    """Four articles in REALSumm's layout. Each summary is the units that it is labelled with."""
    files = {"SCUs.txt": "\t".join(UNITS), "references.txt": " . ".join(UNITS)}
    for system, found in FOUND.items():
        said = [unit for unit, mark in zip(UNITS, found, strict=True) if mark]
        files[f"summaries/{system}.summary"] = " . ".join(["Nobody knows", *said])
        files[f"labels/{system}.label"] = "\t".join(map(str, found))
    for name, line in files.items():
        path = tmp_path / "my data (1)" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{line}\n" * 4)
    return tmp_path / "my data (1)"


def test_any_folder_in_realsumms_layout_gives_scipys_coefficients(tacbench, folder):
    tacbench("correlate", "corpus=realsumm", f"corpus.path={folder}", "out=out")
    found = values("out/correlations.csv")
    marks = np.array(list(FOUND.values()))
    recall, human = marks @ [4, 3, 3] / 10, marks.mean(axis=1)
    for name, scipys in {
        "pearson": stats.pearsonr,
        "spearman": stats.spearmanr,
        "kendall": stats.kendalltau,
    }.items():
        for level in ("system", "summary", "pooled"):
            assert found["rouge_1_recall", level, name][0] == pytest.approx(scipys(recall, human).statistic)
    assert found["auto_pyramid", "summary", "pearson"][0] > 0.95


def test_a_scorer_from_ones_own_config_folder_is_correlated(tacbench, folder, tmp_path):
    (tmp_path / "own/scorer").mkdir(parents=True)
    (tmp_path / "own/scorer/trigrams.yaml").write_text('defaults: [rouge, _self_]\nmeasures: ["3"]\n')
    words = ["corpus=realsumm", f"corpus.path={folder}", "also=[trigrams]", "measures=[rouge_3_recall]"]
    assert "rouge_3_recall" in tacbench("correlate", *words, "--config-dir", "own")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--human", "piramid"], "did you mean 'pyramid'"),
        (["--exclude", "frist"], "did you mean 'first'"),
        (["--exclude", "all", "--exclude", "two", "--exclude", "none"], "needs 3 runs"),
        (["measures=[rouge_9_recall]"], "unknown measure"),
        (["splits=[train]"], "give splits=[dev,test]"),
        (["system=lead"], "entailment system"),
        (["scorer=pairs"], "does not score summaries"),
    ],
)
def test_a_wrong_choice_is_named(tacbench, folder, words, message):
    assert message in tacbench("correlate", "corpus=realsumm", f"corpus.path={folder}", *words, fails=True)


@pytest.mark.parametrize("words", [[], ["corpus=sample_rte5"]])
def test_the_corpus_needs_human_scores(tacbench, words):
    assert "human scores" in tacbench("correlate", *words, fails=True)


def test_nists_manual_table_gives_each_of_its_scores(tacbench):
    printed = tacbench("correlate", "corpus=sample_tac2010", "--human", "pyramid", "out=out")
    assert "'pyramid'" in printed and "model-labelled" in printed
    assert values("out/correlations.csv")["auto_pyramid", "summary", "pearson"][0] > 0.5


def test_a_persons_summary_is_not_scored_against_itself():
    texts = {"A": "red green", "B": "red blue", "1": "red green blue", "2": "grey"}
    grades = {"A": 0.5, "B": 0.5, "1": 1.0, "2": 0.0}  # each one's recall of the others' references
    runs = tuple(Submission(id, {"t": text}, {"t": {"grade": grades[id]}}) for id, text in texts.items())
    gold = Gold(references={"t": {"A": texts["A"], "B": texts["B"]}}, submissions=runs)
    corpus = Corpus(Task.SUMMARIZATION, {"test": Split((Topic("t", ()),), gold)})
    assert correlate(corpus, metric="rouge_1_recall").correlations["value"].tolist() == pytest.approx([1] * 9)


def test_realsumm_gives_the_known_figure_inside_its_interval(tacbench, real_data):
    real_data("realsumm")
    tacbench("correlate", "corpus=realsumm", "measures=[rouge_1_recall,rouge_2_recall]", "out=out")
    dev, test = values("out/correlations_dev.csv"), values("out/correlations.csv")
    key = ("rouge_1_recall", "summary", "pearson")
    assert (dev[key][0] + test[key][0]) / 2 == pytest.approx(0.53, abs=0.01)
    assert all(low <= value <= high for value, low, high in [*dev.values(), *test.values()])


def test_multilings_topline_is_marked_and_can_be_left_out(tacbench, real_data):
    real_data("multiling2011")
    assert "ID10: saw the references" in tacbench("correlate", "corpus=multiling2011")
    assert "9 runs on 10 topics" in tacbench("correlate", "corpus=multiling2011", "--exclude", "ID10")


@pytest.mark.parametrize(
    ("articles", "published"),
    [("cnndm", [0.681681, 0.662255, 0.531636]), ("xsum", [0.461376, 0.487920, 0.399218])],
)
def test_unievals_own_scores_give_its_published_figures(tacbench, real_data, articles, published):
    table = real_data(f"unieval/qags_{articles}_result.json")
    tacbench(
        "correlate",
        str(table),
        "--human=scores.consistency",
        "--metric=predict_scores.consistency",
        "out=out",
    )
    assert [round(value, 6) for value, _, _ in values("out/correlations.csv").values()] == published


def test_a_table_with_texts_takes_scorers_and_gets_a_page_with_plots(tacbench, tmp_path):
    rows = [
        f"{n},{sum(found)},{' '.join(UNITS[: sum(found)])},{' '.join(UNITS)}" for n, found in FOUND.items()
    ]
    (tmp_path / "my=table.csv").write_text("\n".join(["who,<b>grade,mine,article", *rows]))
    words = [
        "my=table.csv",
        "--human",
        "<b>grade",
        "also=[length]",
        "columns.summary=mine",
        "measures=[words]",
    ]
    assert "words" in tacbench("correlate", *words, "out=out", "charts=[svg]")
    assert values("out/correlations.csv")["words", "pooled", "kendall"][0] == 1
    page = Path("out/index.html").read_text("utf-8")
    assert "<svg" in page and "<b>" not in page
    assert len(list(Path("out/charts").glob("*.svg"))) == 1


def test_the_table_is_never_written_over(tacbench, tmp_path):
    (tmp_path / "correlations.csv").write_text(table := "human,bleu\n1,2\n2,3\n3,1\n4,5\n")
    assert "is an input" in tacbench("correlate", "correlations.csv", "out=.", fails=True)
    assert (tmp_path / "correlations.csv").read_text() == table


def test_kept_scores_follow_the_summaries_and_the_settings(tacbench, folder):
    def figure(*words):
        tacbench(
            "correlate",
            "corpus=realsumm",
            f"corpus.path={folder}",
            "out=out",
            "splits=[test]",
            "measures=[rouge_1_recall]",
            *words,
        )
        return values("out/correlations.csv")["rouge_1_recall", "pooled", "pearson"][0]

    first = figure()
    (folder / "summaries/none.summary").write_text("The town floods\n" * 4)
    assert len({first, figure(), figure("scorer.stem=false")}) == 3


def test_qags_is_read_as_summaries_and_has_only_the_pooled_level(tacbench, real_data):
    real_data("qags")
    tacbench("correlate", "corpus=qags_xsum", "scorer=length", "measures=[novel_1grams]", "out=out")
    found = values("out/correlations.csv")
    assert {key[1] for key in found} == {"pooled"}
    assert found["novel_1grams", "pooled", "spearman"][0] < -0.2


@pytest.mark.parametrize("names", [["auto_pyramid"], ["rouge_1_recall", "auto_pyramid"], ["rouge_2_f1"]])
def test_on_a_corpus_a_metric_is_a_measure_or_a_scorer(tacbench, folder, names):
    flags = [f"--metric={name}" for name in names]
    tacbench("correlate", "corpus=realsumm", f"corpus.path={folder}", "splits=[test]", "out=out", *flags)
    assert {key[0] for key in values("out/correlations.csv")} == set(names)
