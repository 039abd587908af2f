"""In a shared task, nothing that one participant sends changes another's result."""

import json
from pathlib import Path
from tempfile import mkdtemp

import pandas as pd
import pyarrow
import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st
from pyarrow import parquet

import tacbench as tb
from data_readers.files import archives
from tacbench.cli import main
from tacbench.model import Split, Topic
from tests.data_readers.writing import runs_in, saved, written, zipped

LABELS = ["entailment", "contradiction", "unknown"] * 2
TEXTS = [
    f"The {place} shut on day {n}." for n, place in enumerate(["mill", "dam", "port", "bank", "shop", "gate"])
]
IDS = [*"123456"]
INPUTS = pd.DataFrame({"id": IDS, "text": TEXTS, "hypothesis": "It shut."})
DEV = INPUTS.assign(text=INPUTS.text.str.replace("day", "week"))
TWO_WAY = ["entailment", "no_entailment"] * 3
# The corpus's config, its column of gold, and a poor answer
TASKS = {
    "two-way": ("rte_pairs", {"label": TWO_WAY}, "entailment"),
    "three-way": ("rte_pairs", {"label": LABELS}, "entailment"),
    "summaries": ("jsonl", {"reference": TEXTS}, "It shut."),
}
TEAMS = {"red": "Red", "blue": "Blue", "green": "Green", "grey": "Grey", "absent": "Absent"}


def table(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def honest_runs(right, poor):
    return {
        "red.csv": table(id=IDS, prediction=[*right[:5], poor]),
        "blue.txt": "\n".join(right[at] for at in (0, 1, 2, 3, 5, 4)),
        "green.json": json.dumps(dict.fromkeys(IDS, poor)),
    }


CELLS = st.sampled_from([*LABELS[:3], "no_entailment", "", "red", "Blue", "2", "7", "0.5", "It shut."])
COLUMNS = st.sampled_from(["id", "prediction", "label", "score", "system", "model", "team", "split", "zork"])
VALUES = st.one_of(
    st.sampled_from([IDS, LABELS, TWO_WAY, TEXTS, IDS[::-1], ["red", "blue"] * 3, ["dev", "test"] * 3]),
    CELLS.map(lambda cell: [cell] * 6),
    st.lists(CELLS, min_size=6, max_size=6),
)
FRAMES = st.builds(
    lambda base, more, size: pd.DataFrame(base | more)[:size],
    st.sampled_from([{"id": IDS}, {"id": IDS, "prediction": LABELS}, {"prediction": TWO_WAY}]),
    st.dictionaries(COLUMNS, VALUES, max_size=3),
    st.sampled_from([6, 6, 1, 3]),
)
CONTENTS = st.one_of(
    FRAMES.map(lambda frame: frame.to_csv(index=False)),
    FRAMES.map(lambda frame: frame.to_json(orient="records", lines=True)),
    FRAMES.map(lambda frame: frame.to_json()),
    st.lists(CELLS, max_size=7).map("\n".join),
    st.binary(max_size=20),
)
NAMES = st.sampled_from(
    [
        "x.csv",
        "x.json",
        "x.txt",
        "3.txt",
        "x/red.csv",
        "x/1.blue.txt",
        "x/manifest.json",
        "x/.tacbench.json",
        "x/models/D0801-A.M.100.A.B",
        "x.zip",
        "x_dev.csv",
        "x_dev/x.csv",
        "x/6.grey.txt",
    ]
)


def figures(overview):
    scores = overview.scores[overview.scores.variant.isin(TEAMS)]
    order = [name for name in overview.ranking.variant if name in TEAMS]
    return order, scores[["variant", "measure", "value", "low", "high"]].round(9).to_csv(index=False)


@pytest.mark.parametrize("task", TASKS)
@settings(
    max_examples=12,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(name=NAMES, content=CONTENTS)
@example(name="x.csv", content="2,no_entailment")
@example(name="x.csv", content=table(id=IDS, label=LABELS, zork=[1, 2] * 3))
@example(name="x.csv", content=table(id=IDS, prediction=LABELS, system="red"))
@example(name="x.csv", content=table(id=IDS * 2, prediction=LABELS * 2, model=["red"] * 6 + ["blue"] * 6))
@example(name="x.csv", content=table(prediction=TWO_WAY, zork=IDS))
@example(name="x_dev.csv", content=table(id=IDS, prediction=LABELS))
@example(name="x/6.grey.txt", content=TEXTS[5])
@example(name="x/manifest.json", content='{"corpus_checksum": ""}')
@example(name="x/.tacbench.json", content='{"../red.csv": []}')
def test_any_run_leaves_the_others_as_they_were_and_check_agrees(tmp_path, capsys, task, name, content):
    config, gold, poor = TASKS[task]
    home = Path(mkdtemp(dir=tmp_path))
    corpus = (tb.read_topics if config == "jsonl" else tb.read_pairs)(
        INPUTS.assign(**gold), DEV.assign(**gold)
    )
    sent = written(home / "sent", honest_runs(*gold.values(), poor))
    if task == "summaries":  # a run that omits a topic
        written(sent / "grey", {f"{id}.grey.txt": "It rained." for id in IDS[:5]})
    before = figures(tb.score(sent, corpus, teams=TEAMS))
    saved(sent / name, zipped({"red.csv": content}) if name.endswith("zip") else content)
    after = tb.score(sent, corpus, teams=TEAMS)
    assert figures(after) == before and before[0][:3] == ["red", "blue", "green"]

    inputs = saved(home / "inputs.csv", INPUTS.to_csv(index=False))
    dev = saved(home / "dev.csv", DEV.to_csv(index=False))
    status = main(["check", str(sent), f"corpus={config}", f"corpus.test={inputs}", f"corpus.dev={dev}"])
    printed = capsys.readouterr()
    assert status or not after.broken
    for run, cause in after.broken.items():
        assert f"{run} has " in printed.err and cause.partition(": ")[2][:30] in printed.err


@pytest.fixture
def sent(tacbench):
    INPUTS.assign(label=TWO_WAY).to_csv("gold.csv", index=False)
    return written(Path("sent"), honest_runs(TWO_WAY, "entailment"))


def test_a_table_of_teams_covers_whatever_a_file_holds(sent):
    saved(sent / "grey.csv", table(id=IDS * 2, prediction=TWO_WAY * 2, system=["red"] * 6 + ["b"] * 6))
    teams = pd.DataFrame({"run": ["red.csv", "grey", "absent"], "team": ["Red", "Grey", "Absent"]})
    ranking = tb.score(sent, tb.read_pairs("gold.csv"), teams=teams).ranking
    found = dict(zip(ranking.variant, ranking.team, strict=True))
    assert (found["red"], found["grey/red"], found["grey/b"]) == ("Red", "Grey", "Grey")


@pytest.mark.parametrize("given", ["sent", "sent/red.csv sent/team_dev.csv"])
def test_a_run_named_for_dev_is_alone_in_being_refused(sent, tacbench, given):
    saved(sent / "team_dev.csv", table(id=IDS, prediction=TWO_WAY))
    corpus = tb.read_pairs("gold.csv", DEV.assign(label=TWO_WAY))
    overview = tb.score([*map(Path, given.split())], corpus)
    assert [*overview.broken] == ["team_dev"] and "is named for dev" in overview.broken["team_dev"]
    assert not tb.score([*map(Path, given.split())], corpus, splits=["test"]).broken


def test_a_file_that_breaks_a_parser_stops_no_other(sent):
    odd = pyarrow.table({"prediction": TWO_WAY}, metadata={"huggingface": '{"info": null}'})
    parquet.write_table(odd, sent / "odd.parquet")
    saved(sent / "manifest.json", "{}")
    assert {"red", "blue", "green"} <= {*tb.score(sent, tb.read_pairs("gold.csv")).ranking.variant}


@pytest.mark.parametrize("name", ["{}A-{}.17.txt", "{}-{}.M.100.A.17"])
def test_files_named_for_a_run_stay_in_their_participants_folder(tmp_path, name):
    split = Split((Topic("D0801A-A", ()), Topic("D0801A-B", ())), None)
    first, second = name.format("D0801", "A"), name.format("D0801", "B")
    sent = written(
        tmp_path / "sent", {f"17/{first}": "Own.", f"rouge/{first}": "No.", f"rouge/{second}": "No."}
    )
    found = runs_in(sent, split)
    assert found.keys() == {"17", "17 in rouge"} and [own.text for own in found["17"].values()] == ["Own."]
    by_topic = written(tmp_path / "by_topic", {f"D0801A-A/{first}": "One.", f"D0801A-B/{second}": "Two."})
    assert {name: len(run) for name, run in runs_in(by_topic, split).items()} == {"17": 2}


def test_a_file_named_like_a_topic_takes_in_no_other_run(tmp_path):
    corpus = tb.read_topics(INPUTS.assign(reference=TEXTS))
    sent = written(tmp_path, {"3.txt": "It shut.", "red.txt": "1\tIt shut.\n2\tIt shut."})
    assert len(runs_in(sent, corpus)["red"]) == 2


def test_a_perfect_run_is_no_reason_to_doubt_its_column(sent, tacbench):
    saved(sent / "best.csv", table(id=IDS, label=TWO_WAY, confident=[1, 0] * 3))
    tacbench("check", sent, "--gold", "gold.csv")
    assert tb.score(sent, tb.read_pairs("gold.csv")).ranking.variant[0] == "best"


def test_a_report_among_the_runs_is_not_read(sent, tacbench, monkeypatch):
    monkeypatch.chdir(sent)
    words = "score", ".", "--gold", "../gold.csv", "baselines=[overlap]", "write_runs=true"
    first = tacbench(*words)
    assert [*Path().rglob("index.html")] and tacbench(*words) == first


def test_half_a_character_stops_no_report(sent, tacbench):
    saved(sent / "odd.json", '{"2": "\\ud800"}')
    tacbench("score", sent, "--gold", "gold.csv", "out=o", fails=True)
    assert "unknown label" in Path("o/index.html").read_text()


def test_one_archive_cannot_use_up_anothers_limits(sent, monkeypatch):
    monkeypatch.setattr(archives, "MAX_FILES", 3)
    for team in "ab":
        saved(sent / f"{team}.zip", zipped({f"{team}{n}.txt": "\n".join(TWO_WAY) for n in (1, 2)}))
    assert runs_in(sent, tb.read_pairs("gold.csv")).keys() >= {"a1", "a2", "b1", "b2"}


@pytest.mark.parametrize("joint", ["-", "\u200b"])
def test_check_counts_words_however_they_are_joined(tacbench, joint):
    INPUTS[:1].to_csv("topics.csv", index=False)
    saved(Path("run.txt"), joint.join(["word"] * 20))
    words = "check", "run.txt", "corpus=jsonl", "corpus.test=topics.csv", "corpus.max_words=5"
    assert "over the limit of 5 words, the longest with 20" in tacbench(*words, fails=True)
