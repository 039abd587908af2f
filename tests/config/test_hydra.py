"""What users of Hydra expect of an app."""

import csv
import json
import os
import re
import subprocess
import sys

import pandas as pd
import pytest
import yaml

SEARCH = "-m", "hydra/sweeper=optuna", "hydra.sweeper.n_trials=6"
needs_optuna = pytest.mark.usefixtures("optuna")


@pytest.fixture
def optuna():
    pytest.importorskip("hydra_plugins.hydra_optuna_sweeper", reason="needs the extra [optuna]")


def rows(out, corpus=None):
    scores = pd.read_csv(f"{out}/scores.csv")
    return list((scores[scores.corpus == corpus] if corpus else scores).variant.unique())


@pytest.mark.parametrize(
    "words",
    [
        ["hydra.run.dir=placed/${system.name}", "+system.name=one"],
        ["-m", "hydra.sweep.dir=placed/one", "system.stop_list=true,false"],
    ],
)
def test_hydras_folders_place_the_results(tacbench, tmp_path, words):
    tacbench("run", "system=overlap", "corpus=sample_rte5", "baselines=false", "runs_dir=null", *words)
    assert [path.name for path in tmp_path.iterdir()] == ["placed"]
    assert rows("placed/one") and (tmp_path / "placed/one/config.yaml").exists()


@pytest.mark.parametrize(
    ("verb", "words"),
    [
        ("run", ["system.fold_case=false", "ablate=true", "tuning.measure=entailment_f1", "title=1e3"]),
        ("run", ["-m", "system=shared,overlap", "system.threshold=0.3,0.6", "corpus.ways=2"]),
        ("tune", ["system.fold_case=true,false"]),
    ],
)
def test_a_reports_config_runs_again_to_the_same_figures(lab, tacbench, verb, words):
    tacbench(verb, *lab.with_dev, "system=shared", *words)
    config = lab.folder / "plugins/system/shared.yaml"
    if "-m" not in words:  # the report has its own copy of every setting
        config.write_text(config.read_text().replace("strip_stops: true", "strip_stops: false"))
    tacbench(verb, "out/config.yaml", "out=again")
    tacbench(verb, "--config-path", "again", "--config-name", "config", "out=third")
    assert lab.read("third/scores.csv") == lab.read("again/scores.csv") == lab.read("out/scores.csv")


def test_a_saved_config_takes_changes_but_no_other_corpus(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    before = lab.scores()["shared"]
    tacbench("run", "out/config.yaml", "system.fold_case=false")
    assert lab.scores()["shared"] < before
    assert "corpus= would do nothing" in tacbench("run", "out/config.yaml", "corpus=rte3", fails=True)


@pytest.mark.parametrize("sweep", [[], ["-m", "system.threshold=0.1,0.2"]])
def test_a_saved_config_holds_no_secret(tacbench, tmp_path, monkeypatch, sweep):
    (tmp_path / "system").mkdir()
    (tmp_path / "system/keyed.yaml").write_text("_target_: keyed.Keyed\napi_key: null\nuser: ${oc.env:OWN}\n")
    code = "from tacbench.systems import Overlap\ndef Keyed(api_key, user):\n    return Overlap()\n"
    (tmp_path / "keyed.py").write_text(code)
    monkeypatch.setenv("OWN", "hush-1")
    words = "system=keyed", "system.api_key=hush-2", "corpus=sample_rte5", "baselines=false"
    tacbench("run", "-cd", ".", *words, "out=out", *sweep)
    saved = (tmp_path / "out/config.yaml").read_text()
    assert "hush" not in saved and "samples" not in saved
    assert "add system.api_key=VALUE" in tacbench("run", "out/config.yaml", fails=True)
    tacbench("run", "out/config.yaml", "system.api_key=hush-2")


def test_a_class_gives_its_config_the_settings_switches_and_variants(tacbench):
    shown = yaml.safe_load(tacbench("run", "system=nli", "+system.variants.mine.context=false", "-c", "job"))
    assert shown["system"]["switches"] == ["context"] and shown["system"]["context"] is True
    assert list(shown["system"]["variants"]) == ["tuned", "mine"]


def test_a_system_that_lacks_the_swept_setting_has_one_row(lab, tacbench):
    tacbench("run", "-m", *lab.with_dev, "system=shared", "systems=[overlap]", "system.fold_case=true,false")
    assert rows("out") == ["shared fold_case=True", "shared fold_case=False", "overlap"]
    swept = [row["system.fold_case"] for row in csv.DictReader(lab.read("out/scores.csv").splitlines())]
    assert {value.lower() for value in swept} == {"true", "false", ""}


def test_a_declared_variant_of_the_first_row_gets_its_contribution(lab, tacbench):
    declared = "+variants={cased:{fold_case:false},other:{system:overlap}}"
    tacbench("run", *lab.with_dev, "system=shared", declared)
    table, scores = pd.read_csv("out/tables/ablation.csv", index_col="variant"), lab.scores()
    assert list(table.index) == ["shared", "cased"]
    assert table.contribution["cased"] == pytest.approx(scores["shared"] - scores["cased"])


@pytest.mark.parametrize(("query", "added"), [("", []), ("Who swims?", ["query_match"])])
def test_the_baselines_include_the_strongest_simple_one(tacbench, tmp_path, query, added):
    topic = {"documents": ["Red fish swim.", "Birds fly."], "references": ["Fish swim."], "query": query}
    (tmp_path / "topics.jsonl").write_text(json.dumps(topic))
    tacbench("run", "system=lead", "corpus=jsonl", "corpus.test=topics.jsonl", "out=out")
    assert rows("out") == ["lead", "first_sentences", "lexrank", *added]


def test_a_tuned_config_applies_to_unlabelled_data(lab, tacbench):
    tacbench("tune", *lab.with_dev, "system=shared")
    (lab.folder / "blind.jsonl").write_text(re.sub(r', "label": "\w+"', "", lab.read("test.jsonl")))
    words = "-cd", "out", "system=shared_tuned", "corpus.test=blind.jsonl", "out=applied"
    tacbench("run", *lab.command, *words)
    assert [path.name for path in lab.folder.glob("applied/runs/*/*")] == ["shared_tuned.txt"]


def test_a_baseline_that_nobody_asked_for_stops_nothing(lab, tacbench):
    (lab.folder / "one.jsonl").write_text(lab.read("test.jsonl").splitlines()[0])
    command = "run", *lab.command, "system=shared", "system.threshold=0.5", "corpus.test=one.jsonl"
    assert "baseline overlap is left out" in tacbench(*command)
    tacbench(*command, "baselines=overlap", fails=True)


def test_a_threshold_reaches_the_runs_that_are_scored(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    (run,) = lab.folder.glob("runs/*")
    tacbench("score", run, "system.threshold=0.1", "out=again")
    tacbench("run", *lab.with_dev, "system=shared", "system.threshold=0.1")
    assert [*lab.scores("again").values()] == [*lab.scores().values()]


def test_the_headline_ablations_run_each_row_on_its_own_task(tacbench):
    tacbench("run", "experiment=ablations", "baselines=false", "out=out")
    assert rows("out", "sample_rte6") == ["pkutm_rte", "no coreference", "no VerbOcean", "no NER"]
    assert rows("out", "sample_tac2010") == ["pkutm_summ cosine", "pkutm_summ asymmetric"]
    shown = tacbench("run", "experiment=ablations", "corpus=rte3", "--cfg", "job", "--resolve")
    assert yaml.safe_load(shown)["variants"]["no NER"]["verbocean_file"] is None  # the real one


@needs_optuna
def test_a_search_sees_only_dev_and_its_winner_meets_test(lab, tacbench):
    words = "system=shared", "system.threshold=interval(0.1,0.9)", "system.fold_case=true,false"
    tacbench("run", *lab.with_dev, *SEARCH, *words)
    trials = pd.read_csv("out/tables/grid.csv")
    assert len(trials) == 6
    assert len(list(lab.folder.glob("runs/*/dev.json.gz"))) > 1
    assert (
        len({path.parent.name.partition("-at-")[0] for path in lab.folder.glob("runs/*/test.json.gz")}) == 1
    )
    assert lab.scores(split="dev")["shared_tuned"] == pytest.approx(trials.accuracy.max())
    tacbench("run", "out/config.yaml", "out=again")
    assert lab.read("again/scores.csv") == lab.read("out/scores.csv")


@needs_optuna
def test_a_search_follows_the_measures_direction(tacbench, tmp_path):
    words = "system=lexrank", "corpus=sample_tac2010", "scorer=repetition", "tuning.measure=repeated_words"
    tacbench("run", *words, *SEARCH, "system.link_cosine=interval(0.05,0.9)", "baselines=false", "out=out")
    (found,) = (yaml.safe_load(file.read_text()) for file in tmp_path.glob("runs/sweeps/*/optim*.yaml"))
    assert -found["best_value"] == pytest.approx(pd.read_csv("out/tables/grid.csv").repeated_words.min())


@needs_optuna
@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("corpus.dev=null", "has no dev split"),
        ("corpus.ways=2,3", "give corpus.ways one value"),
        ("system.threshold=0.5", "drop system.threshold"),
        ("hydra.sweeper.direction=minimize", "its own direction"),
    ],
)
def test_a_search_that_would_mislead_is_refused(lab, tacbench, word, message):
    words = "system=shared", "system.fold_case=true,false", word
    assert message in tacbench("run", *lab.with_dev, *SEARCH, *words, fails=True)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("tacbench tu", "tune"),
        ("tacbench run system=pkutm_r", "system=pkutm_rte"),
        ("tacbench tune -m system=uaic system.wordnet_f", "system.wordnet_fitness="),
        ("tacbench run --config-dir plugins system=sha", "system=shared"),
    ],
)
def test_tab_completion(lab, line, expected):
    program = lab.folder / "tacbench"
    program.write_text(f"#!{sys.executable}\nfrom tacbench.cli import main\nmain()\n")
    program.chmod(0o755)
    script = 'eval "$(tacbench run -sc install=bash)"; hydra_bash_completion; echo "${COMPREPLY[@]}"'
    typed = {
        "COMP_LINE": line,
        "COMP_CWORD": str(line.count(" ")),
        "PATH": f"{lab.folder}:{os.environ['PATH']}",
    }
    done = subprocess.run(["bash", "-c", script], env=os.environ | typed, capture_output=True, text=True)
    assert done.stdout.split() == [expected], done.stderr


def test_a_column_is_a_system_and_repeats_need_a_seed(lab, tacbench):
    pairs = pd.read_json("test.jsonl", lines=True)
    pairs.assign(told=pairs.label).to_csv("told.csv", index=False)
    command = "run", *lab.command, "corpus.test=told.csv", "baselines=false"
    tacbench(*command, "system=column", "system.column=told")
    assert [*lab.scores().values()] == [1]
    assert "drop repeats" in tacbench(*command, "system=overlap", "repeats=2", fails=True)


def test_lists_can_be_swept(tacbench):
    words = "system=overlap", "corpus=sample_rte5", "baselines=false", "out=out"
    tacbench("run", "-m", *words, "system.threshold=[0.1,0.5],[0.2,0.9]")
    assert set(pd.read_csv("out/scores.csv")["system.threshold"]) == {"[0.1, 0.5]", "[0.2, 0.9]"}
