"""All that each kind of report holds, word for word, on data small enough to check by hand.

After a change that is meant, run these with REWRITE=1 and read the difference in `contents/`.
"""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import tacbench as tb
from tacbench.model import Judgement, Label, Submission, Summary
from tacbench.reporting.render.formats import markdown
from tacbench.reporting.render.plots import Chart
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables.views import comparison_tables
from tacbench.systems import FromColumn


def table(size, split, shift=0):
    """Every second pair entails. A column scores 1 more for those, but for every nth pair, where it errs."""
    place = np.arange(size)
    entails = place % 2 == 0
    scores = {name: (entails != ((place + shift) % n == 0)) + place / 100 for name, n in ERRS.items()}
    return pd.DataFrame(
        {
            "id": [f"{split}{number}" for number in place],
            "text": [f"Text {number} of {split} {shift}." for number in place],
            "hypothesis": "So.",
            "label": np.where(entails, "entailment", "no_entailment"),
            "split": split,
            "genre": np.where(place < 12, "news", np.where(place < 22, "talk", "poem")),
            "said": np.where(place % 4 < 2, "entailment", "no_entailment"),
            **scores,
        }
    )


ERRS = {"poor": 3, "fair": 5, "good": 23}
DEV, TEST = table(12, "dev", 1), table(24, "test")
PAIRS, NO_DEV = tb.read_pairs(pd.concat([DEV, TEST])), tb.read_pairs(table(20, "test", 2))
POOR, FAIR, GOOD = map(tb.column, ERRS)
TOPICS = tb.read_topics(
    pd.DataFrame({"document": [f"One. Two {'more ' * n}. Three." for n in range(8)], "reference": "One."})
)


@dataclass
class Parts:
    """Without `sharp` it is poor, without `steady` all its scores rise, and without `fine` a little."""

    sharp: bool = True
    steady: bool = True
    fine: bool = True
    unused: bool = True
    switches = ("sharp", "steady", "fine", "unused")
    notes = ("Parts is made up.",)

    def judge(self, pairs):
        rise = 5 * (not self.steady) + 0.001 * (not self.fine)
        return [Judgement(float(p.topic.columns["good" if self.sharp else "poor"]) + rise) for p in pairs]


class Learner:
    def fit(self, pairs, gold):
        self.seen = len(pairs)

    def judge(self, pairs):
        return [Judgement(1, Label.ENTAILMENT) for _ in pairs]

    def take_tallies(self):
        return {"calls": 1000, "retries": 1}


@dataclass
class Picker:
    brief: bool = True
    unused: bool = True
    switches = ("brief", "unused")

    def summarize(self, topic):
        text = " ".join(topic.documents[0].passages)
        return Summary.of_text("One two" + " more" * (len(text) % 2) if self.brief else text)


class Cost:
    """Less is better."""

    signature, style, headline = "cost", "decimal", ("cost", "share")
    lower_is_better, no_best, no_interval = ("cost",), ("share",), ("size",)

    def count(self, split, summaries):
        words = [len(summaries[topic.id].text.split()) for topic in split.topics]
        return {"words": words, "brief": [count < 6 for count in words], "topics": [1] * len(words)}

    def measures(self, totals):
        cost, share = (totals[name] / totals["topics"] for name in ("words", "brief"))
        return {"cost": cost, "share": share, "size": totals["topics"]}

    def tables(self, split, summaries):
        return {"first_topic": [{"text_start": summaries[split.topics[0].id].text[:4], "weight": 0.5}]}


def broken(text, hypothesis):
    raise tb.TacbenchError("it is broken")


def with_failures(*arguments, **options):
    with pytest.raises(tb.TacbenchError) as raised:
        tb.compare(*arguments, **options)
    raised.value.report.message = str(raised.value)
    return raised.value.report


def swept(corpus):
    rows = [tb.Variant("cut", GOOD, {"threshold": cut}) for cut in (0.5, 1.1)]
    rows = [
        row.swept_over({"system.threshold": row.settings["threshold"], "system.on": True}) for row in rows
    ]
    return tb.compare([*rows, POOR], corpus)


def overview(**options):
    runs = {name: TEST[["id", name]].rename(columns={name: "score"}) for name in ERRS}
    runs |= {
        "twin": runs["good"],
        "again": runs["good"],
        "odd": pd.DataFrame({"id": ["x"], "prediction": "entailment"}),
    }
    teams = pd.DataFrame(
        {
            "run": ["good", "again", "fair", "poor"],
            "team": ["Red", "Red", "Blue", "Red"],
            "kind": ["", "", "", "baseline"],
        }
    )
    return tb.score(runs, PAIRS, teams=teams, **options)


def limits():
    """As a sweep over a setting of the corpus and one of the scorer gives them."""
    one = tb.compare([POOR, GOOD], PAIRS, splits="test").evaluations[0]
    sweep = [{"corpus.size": size, "scorer.ways": ways} for ways in (2, 3) for size in (20, 10)]
    return ScoreReport(
        [
            replace(one, options=replace(one.options, swept=own), corpus=replace(PAIRS, name=f"c{number}"))
            for number, own in enumerate(sweep[:3])
        ]
    )


def with_submissions():
    topics = TOPICS.splits["test"].topics

    def sent(name, text, note=""):
        manual = {topic.id: {"responsiveness": len(text) + int(topic.id) % 2} for topic in topics}
        return Submission(name, {topic.id: text for topic in topics}, manual, note=note)

    gold = replace(
        TOPICS.splits["test"].gold,
        references={topic.id: {"A": "One two three.", "B": "One two more more."} for topic in topics},
        submissions=(sent("1", "One.", "baseline"), sent("2", "<think>So.</think> One two.")),
    )
    corpus = replace(TOPICS, splits={"test": replace(TOPICS.splits["test"], gold=gold)}, about="Eight.")
    return tb.compare([Picker()], corpus, submissions=True)


def shared_words(text, hypothesis):
    words = set(hypothesis.lower().split())
    return round(len(words & set(text.lower().split())) / len(words), 1)


def any_word(text, hypothesis):
    return float(shared_words(text, hypothesis) > 0.5) + 0.5


GRID = {"column": [*ERRS]}
REPORTS = {
    "scores": lambda: with_failures(
        {
            "poor": POOR,
            "good": GOOD,
            "strict": tb.Variant("", GOOD, {"threshold": 1.1}, against="good"),
            "said": tb.column("said"),
            "run": TEST[["id", "fair"]].rename(columns={"fair": "score"}),
            "broken": broken,
            "too": broken,
        },
        PAIRS,
        measure="balanced_accuracy",
        breakdowns="genre",
        title="A title",
        about="What it is about.",
    ),
    "dev": lambda: tb.compare(
        [POOR, tb.Variant("grid", FromColumn(), grid=GRID), Learner()], PAIRS, splits="dev"
    ),
    "folds": lambda: tb.compare([Learner(), tb.Variant("grid", FromColumn(), grid=GRID)], NO_DEV, folds=3),
    "corpora": lambda: tb.compare(
        {"poor": POOR, "mine": tb.repeats([FAIR, GOOD])},
        {"a": PAIRS, "b": NO_DEV},
        measures=["accuracy", "roc_auc"],
        breakdowns="genre",
    ),
    "ablation": lambda: tb.compare(tb.ablations(Parts()), PAIRS, splits="test"),
    "ablation_kept": lambda: tb.compare(
        tb.ablations(Parts(fine=False, unused=False), "add_one"), {"a": PAIRS, "b": NO_DEV}, retune=False
    ),
    "ablation_of_summaries": lambda: tb.compare(tb.ablations(Picker(), "all"), TOPICS, Cost()),
    "comparison": lambda: ScoreReport(tb.compare([POOR, FAIR, GOOD], PAIRS).evaluations, comparison_tables),
    "comparison_of_summaries": lambda: ScoreReport(
        tb.compare([Picker(), Picker(brief=False)], TOPICS, Cost()).evaluations, comparison_tables
    ),
    "sweep_of_tables": limits,
    "submissions": with_submissions,
    "tasks": lambda: tb.compare(
        [shared_words, any_word], ["sample_rte5", "sample_rte6", "sample_rte6_novelty"], breakdowns=()
    ),
    "sweep": lambda: swept(PAIRS),
    "overview": lambda: overview(breakdowns="genre", title="A task", about="Its rules."),
    "overview_of_summaries": lambda: tb.score(
        {"long": Picker(brief=False), "brief": Picker()}, TOPICS, Cost()
    ),
    "tuning": lambda: tb.tune(FromColumn(), PAIRS, GRID, measure="entailment_f1", beta=2),
    "tuning_without_dev": lambda: tb.tune(Picker(), TOPICS, {"brief": [False, True]}, Cost()),
}


def contents(report):
    page = report.page
    yield f"# {page.title}\n\n{page.lead}, sortable: {page.sortable}, {getattr(report, 'message', '')}\n"
    yield f"Printed: {[each.name for each in report.tables]}\nCharts: {[*report.charts]}\n"
    for section in page.sections:
        facts = [name for name, _ in section.facts]
        yield f"## {section.title} {facts}{', side by side' * section.side_by_side}\n"
        for each in section.tables:
            yield f"{each.name}: {' '.join(f'{column.key}:{column.style}' for column in each.columns)}\n"
            yield markdown(replace(each, rows=each.rows[-4:]) if section.side_by_side else each)
        yield from (re.sub(r"\b\w+=|Mark|Estimate|, printed=None", "", f"{one}\n") for one in section.charts)
    yield from (report.to_markdown(), report.to_latex().splitlines()[-1])
    for name, frame in report.frames().items():
        yield f"{Path(name).as_posix()}\n{frame.to_pandas().head(2).to_csv(index=False)}"
    yield from (frame.tail(2).to_csv(index=False) for frame in (report.comparisons, report.predictions))


@pytest.mark.parametrize("name", REPORTS)
def test_a_report_holds_what_it_should(name):
    text = "\n".join(contents(REPORTS[name]())).replace("\r", "")
    text = re.sub(r"-?\d\.\d{5,}(e-\d+)?", lambda number: f"{round(float(number[0]), 4) + 0:g}", text)
    file = Path(__file__).with_name("contents") / f"{name}.txt"
    if os.environ.get("REWRITE"):
        file.write_text(text, encoding="utf-8")
    assert text.splitlines() == file.read_text(encoding="utf-8").splitlines()


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setattr(Chart, "picture", lambda chart, kind: f"<svg>{chart.title}</svg>".encode())  # is slow

    def files(report, **options):
        out = report.write(tmp_path / "out", **options)
        return " ".join(sorted(file.relative_to(out).as_posix() for file in out.rglob("[!.]*.*")))

    return files


def test_what_a_report_writes(written):
    report = tb.compare({"a": tb.repeats([POOR, GOOD])}, PAIRS, breakdowns=(), charts="svg")
    tables = "tables/confusion.csv tables/confusion.md tables/confusion.tex tables/paper.md tables/paper.tex"
    usual = f"scores.csv {tables} tables/results.csv tables/results.md tables/results.tex"
    frames = "by_topic.csv comparisons.csv"
    runs = " ".join(f"runs/pairs_{split}/a_{repeat}.txt" for split in ("dev", "test") for repeat in (0, 1))
    assert written(report, runs=True, charts=()) == f"{frames} index.html report.md {runs} {usual}"
    charts = "charts/Accuracy_on_test.svg charts/a_on_dev.svg"
    assert written(report) == f"by_topic.csv {charts} comparisons.csv index.html report.md {usual}"


def test_tune_writes_its_curves_its_grid_and_its_config(written, tmp_path):
    files = written(tb.tune(tb.column("poor"), PAIRS, GRID)).split()
    assert [name for name in files if name.endswith(".svg")] == ["curves_poor_tuned.svg", "grid.svg"]
    config = (tmp_path / "out/system/poor_tuned.yaml").read_text()
    assert (
        config == "_target_: tacbench.systems.FromColumn\nname: poor_tuned\nthreshold: 0.555\ncolumn: good\n"
    )


def test_an_overview_writes_apart_what_tells_of_the_gold(written):
    private = [name for name in written(overview()).split() if "private" in name and name.endswith(".csv")]
    tables = [f"private/tables/{name}.csv" for name in ("by_genre", "confusion", "notes")]
    assert private == ["private/by_topic.csv", *tables]


def test_of_many_rows_only_a_few_notes_are_printed():
    runs = {f"run{number}": TEST[["id"]].assign(prediction=TEST.said) for number in range(9)}
    many, few = (tb.compare(dict([*runs.items()][:size]), PAIRS).tables[0].notes for size in (9, 8))
    assert [sum(note.startswith("run") for note in own) for own in (many, few)] == [4, 8]
    assert "The table `notes` has the notes on all 9 rows." in many


def test_seconds_are_shown_on_request_for_what_was_run_here():
    shown = tb.compare([Parts(), POOR], PAIRS, measures="seconds").tables[0]
    assert (shown.columns[-1].title, shown.columns[-1].style) == ("CPU s", "seconds")
    assert shown.rows[0]["seconds"] >= 0 and shown.rows[1]["seconds"] is None
    assert (
        "CPU s leaves out cached parses and model answers, and work shared with the rows above."
        in shown.notes
    )
