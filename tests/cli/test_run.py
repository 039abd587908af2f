"""Experiments as a user runs them, with plug-in systems."""

import csv
import json
import re
import shlex

import hydra
import pytest
from sklearn.metrics import accuracy_score

import tacbench as package


def table(lab, name):
    with (lab.folder / f"out/tables/{name}.csv").open(encoding="utf-8-sig") as file:
        return {row["variant"]: row for row in csv.DictReader(file)}


def test_accuracy_at_a_given_threshold_agrees_with_scikit_learn(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared", "system.threshold=0.6")
    pairs = [json.loads(line) for line in lab.read("test.jsonl").splitlines()]
    answers = [pair["hypothesis"].count("other") + pair["hypothesis"].count("OTHER") <= 2 for pair in pairs]
    expected = accuracy_score([pair["label"] == "YES" for pair in pairs], answers)
    assert lab.scores() == {"shared": pytest.approx(expected)}


def test_leaving_one_out_gives_contribution_and_weighted_relevance(lab, tacbench):
    tacbench("run", *lab.command, "corpus.dev=dev.jsonl", "system=shared", "ablate=true")
    scores, row = lab.scores(), table(lab, "ablation")["shared no fold_case"]
    assert list(scores) == [
        "shared",
        "shared no fold_case",
        "shared no strip_stops",
        "overlap",
        "weighted_overlap",
    ]
    drop = scores["shared"] - scores["shared no fold_case"]
    assert drop > 0.05
    assert float(row["contribution_low"]) < float(row["contribution"]) < float(row["contribution_high"])
    assert float(row["contribution"]) == pytest.approx(drop)
    assert float(row["relevance"]) == pytest.approx(drop / scores["shared"])
    assert float(row["p"]) < 0.05


def test_adding_one_in_is_measured_from_the_bare_system(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared", "ablate=add_one")
    scores, row = lab.scores(), table(lab, "ablation")["shared only fold_case"]
    gain = scores["shared only fold_case"] - scores["shared bare"]
    assert float(row["contribution"]) == pytest.approx(gain)
    assert float(row["relevance"]) == pytest.approx(gain / scores["shared"])


def test_all_combinations(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared", "ablate=all")
    assert len(lab.scores()) == 4
    assert "shared no fold_case no strip_stops" in lab.scores()


def test_variants_can_keep_the_full_systems_threshold(lab, tacbench):
    def thresholds(*more):
        tacbench("run", *lab.with_dev, "system=shared", "ablate=true", *more)
        return {row["threshold"] for row in table(lab, "results").values()}

    assert len(thresholds()) > 1
    assert len(thresholds("tuning.retune=false")) == 1


def test_in_a_sweep_each_variant_keeps_its_own_systems_threshold(lab, tacbench):
    systems = "system=overlap,weighted_overlap"
    tacbench("run", "-m", systems, "corpus=sample_rte5", "ablate=add_one", "tuning.retune=false", "out=out")
    found = {name: row["threshold"] for name, row in table(lab, "results").items()}
    assert found["overlap"] != found["weighted_overlap"]
    assert all(threshold == found[name.split()[0]] for name, threshold in found.items())


def test_a_sweep_is_gathered_into_one_table(lab, tacbench):
    printed = tacbench("run", "system=shared", "-m", *lab.with_dev, "system.fold_case=true,false")
    assert list(lab.scores()) == ["shared fold_case=True", "shared fold_case=False"]
    assert printed.count("Accuracy on dev") == 1


def test_a_sweeps_baseline_is_tested_against_its_first_row(lab, tacbench):
    tacbench("run", "system=shared", "-m", *lab.command, "system.fold_case=true,false")
    assert table(lab, "results")["overlap"]["p"]


def test_corpora_with_other_measures_get_tables_of_their_own(tacbench, tmp_path):
    tacbench("run", "-m", "system=overlap", "corpus=sample_rte5,sample_rte6", "out=out")
    assert "3-way accuracy on dev" in (tmp_path / "out/tables/results_sample_rte5.md").read_text()
    assert "Micro F1 on dev" in (tmp_path / "out/tables/results_sample_rte6.md").read_text()


def test_one_failing_variant_is_reported_and_the_rest_finish(lab, tacbench):
    message = tacbench("run", "-m", *lab.with_dev, "system=shared", "system.broken=true,false", fails=True)
    assert re.fullmatch(r"tacbench: shared broken=True failed: ZeroDivisionError in systems.py.*\n", message)
    assert list(lab.scores()) == ["shared broken=False"]


@pytest.mark.parametrize("dev", [["corpus.dev=dev.jsonl"], []])
def test_a_system_is_never_scored_on_what_it_was_fitted_on(lab, tacbench, dev):
    tacbench("run", *lab.command, *dev, "system=memoriser")
    assert all(lab.scores(split=split).get("memoriser", 0) < 0.65 for split in ("dev", "test"))


def test_test_labels_do_not_move_the_threshold(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    before, threshold = lab.scores()["shared"], table(lab, "results")["shared"]["threshold"]
    swapped = re.sub(
        '"(YES|NO)"', lambda label: '"NO"' if label[1] == "YES" else '"YES"', lab.read("test.jsonl")
    )
    (lab.folder / "test.jsonl").write_text(swapped)
    tacbench("run", *lab.with_dev, "system=shared")
    assert table(lab, "results")["shared"]["threshold"] == threshold
    assert lab.scores()["shared"] == pytest.approx(1 - before)


def test_an_unlabelled_split_gives_a_run_file_that_scores_the_same(lab, tacbench):
    (lab.folder / "blind.jsonl").write_text(re.sub(r', "label": "\w+"', "", lab.read("test.jsonl")))
    tacbench("run", *lab.with_dev, "system=shared", "corpus.test=blind.jsonl")
    (run,) = lab.folder.glob("out/runs/*/shared.txt")
    tacbench("score", run, "--gold", "test.jsonl", "out=scored")
    tacbench("run", *lab.with_dev, "system=shared")
    assert lab.scores("scored") == lab.scores()


def test_stored_runs_are_compared_without_running_again(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared", "ablate=true")
    calls, expected = lab.calls, sorted(lab.scores().values())
    tacbench("compare", *sorted(lab.folder.glob("runs/*")), "out=out")
    _, *rows = table(lab, "comparison").values()
    assert (lab.calls, sorted(lab.scores().values())) == (calls, expected)
    assert all(sum(int(row[key]) for key in ("wins", "ties", "losses")) == 200 for row in rows)


def test_a_stored_run_scores_as_it_did_whatever_ran_before(lab, tacbench):
    for setting in ("system.threshold=0.1", "system.threshold=null", "tuning.measure=entailment_recall"):
        tacbench("run", *lab.with_dev, "system=shared", setting)
        folder = lab.read("out/scores.csv").split(",")[-1].strip()
        tacbench("score", f"runs/{folder}", "out=again")
        assert [*lab.scores("again").values()] == [*lab.scores().values()]


def test_a_run_from_other_data_is_refused(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    assert "other data" in tacbench("score", *lab.folder.glob("runs/*"), "--gold", "dev.jsonl", fails=True)


def test_tune_writes_a_config_that_run_accepts(lab, tacbench):
    printed = tacbench("tune", *lab.with_dev, "system=shared", "system.fold_case=false,true")
    tuned = lab.scores()
    assert "cross-validated" in printed
    assert list(lab.folder.glob("out/*.svg"))
    assert "fold_case: true" in lab.read("out/system/shared_tuned.yaml")
    suggested = shlex.split(printed.rpartition("To use it: tacbench")[2])
    assert lab.start(*suggested, "baselines=false", "out=again").wait() == 0
    assert lab.scores("again") == tuned


def test_without_dev_a_grid_is_chosen_on_the_other_topics(lab, tacbench):
    """Each topic prefers the setting that the other topic rejects, so an honest choice scores 0."""
    texts = ["red fish swim", "blue birds fly"]
    topics = [{"id": str(n), "documents": texts, "references": [text]} for n, text in enumerate(texts)]
    (lab.folder / "topics.jsonl").write_text("\n".join(map(json.dumps, topics)))
    corpus = "corpus=jsonl", "corpus.test=topics.jsonl", "baselines=false", "out=out"
    tacbench("run", "--config-dir", "plugins", *corpus, "system=nth", "+grid.paragraph=[0,1]")
    assert lab.scores(measure="rouge_2_recall") == {"nth": 0.5, "nth tuned": 0.0}


def test_python_returns_the_rows_of_scores_csv(lab):
    frame = package.run([*lab.with_dev, "system=shared"])
    assert frame.query("split == 'test' and measure == 'accuracy'").value.item() == lab.scores()["shared"]


@pytest.mark.parametrize("folder", ["résultats (1)", "a=b, c", "2020", "it's"])
def test_paths_need_no_hydra_quotes(lab, tacbench, folder):
    (lab.folder / folder).mkdir()
    (lab.folder / "test.jsonl").rename(lab.folder / folder / "test.jsonl")
    tacbench("run", *lab.with_dev, "system=shared", f"corpus.test={folder}/test.jsonl", f"out={folder}")
    assert lab.scores(folder)["shared"] > 0.7


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("system.foldcase=false", "system.foldcase"),
        ("+system.foldcase=false", "did you mean 'fold_case'"),
        ("+ablat=true", "did you mean 'ablate'"),
        ("+tuning.bta=2", "did you mean 'beta'"),
        ("system.fold_case=flase", "cannot be 'flase'"),
        ("system=sharde", "did you mean 'shared'"),
        ("system=nth", "needs an entailment system"),
        ("scorer=rouge", "rouge"),
        ("system.threshold=[0.9,0.1]", "lower one first"),
        ("tuning.folds=1", "folds cannot be 1"),
        ("out=test.jsonl", "is a file"),
        ("corpus=test.jsonl", "corpus.test=test.jsonl"),
        ("jobs=0", "jobs cannot be 0"),
        ("splits=[tset]", "did you mean 'test'"),
        ("measures=[acuracy]", "did you mean 'accuracy'"),
        ("system.lexicon=absent.txt", "absent.txt"),
        ("system.threshold=range(1,1000000000)", "2,000 combinations"),
        ("system.fold_case=true,false", "--multirun"),
    ],
)
def test_a_mistake_gets_one_line(lab, tacbench, override, message):
    printed = tacbench("run", *lab.with_dev, "system=shared", override, fails=True)
    assert message in printed
    assert printed.count("\n") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_as_windows_saves_it(lab, tacbench, encoding):
    config = lab.folder / "plugins/system/shared.yaml"
    config.write_text("# réglages\n" + config.read_text() + "notes: [café]\n", encoding, newline="\r\n")
    assert "café" in tacbench("run", *lab.with_dev, "system=shared")


def test_broken_yaml_is_named_with_its_line(lab, tacbench):
    (lab.folder / "plugins/system/shared.yaml").write_text("_target_: systems.Shared\n\tfold_case: true\n")
    assert "shared.yaml, line 2" in tacbench("run", *lab.with_dev, "system=shared", fails=True)


ALIAS_BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    "text",
    [ALIAS_BOMB, "a: &a [*a]", "a: " + "[" * 40 + "]" * 40, "#" * 2_000_000],
    ids=lambda text: text[:6],
)
def test_an_outsized_config_is_refused(lab, tacbench, text):
    (lab.folder / "plugins/system/shared.yaml").write_text(text)
    for command in (("run", *lab.with_dev, "system=shared"), ("list", "--config-dir", "plugins")):
        assert re.search("shared.yaml.* limit", tacbench(*command, fails=True))


@pytest.mark.parametrize("node", ["system", "corpus"])
def test_a_stored_run_cannot_name_code_to_call(lab, tacbench, node):
    tacbench("run", *lab.with_dev, "system=shared")
    (path,) = lab.folder.glob("runs/*/manifest.json")
    manifest = json.loads(path.read_text())
    manifest[node] = {"name": manifest[node]["name"], "_target_": "os.mkdir", "path": "made"}
    path.write_text(json.dumps(manifest))
    assert "os.mkdir" in tacbench("explain", path.parent, "--config-dir", "plugins", fails=True)
    assert not (lab.folder / "made").exists()


def test_a_stored_run_opens_from_any_folder(lab, tacbench, monkeypatch):
    tacbench("run", *lab.with_dev, "system=shared")
    monkeypatch.chdir("plugins")
    tacbench("score", *lab.folder.glob("runs/*"), "out=../again")
    assert [*lab.scores("again").values()] == [*lab.scores().values()]


def test_a_stored_run_follows_its_data_to_a_new_place(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    (lab.folder / "test.jsonl").rename(lab.folder / "moved.jsonl")
    tacbench("score", *lab.folder.glob("runs/*"), "corpus.test=moved.jsonl", "out=again")
    assert [*lab.scores("again").values()] == [*lab.scores().values()]


def test_python_works_inside_a_users_hydra_app(lab):
    with hydra.initialize_config_dir(str(lab.folder / "plugins/system"), version_base="1.3"):
        assert len(package.run([*lab.with_dev, "system=shared"]))
        assert hydra.compose("nth").paragraph == 0


def test_a_users_config_comes_before_a_built_in_one_of_its_name(lab, tacbench):
    tacbench("run", *lab.with_dev, "system=shared")
    expected = lab.scores()["shared"]
    (lab.folder / "plugins/system/shared.yaml").rename(lab.folder / "plugins/system/bm25.yaml")
    tacbench("run", *lab.with_dev, "system=bm25")
    assert lab.scores() == {"bm25": expected}
    assert "fold_case" in tacbench("list", "switches", "--config-dir", "plugins")


def test_a_stored_run_of_other_data_stops_no_other(tacbench, tmp_path):
    for corpus in ("sample_rte5", "sample_rte6"):
        tacbench("run", "system=overlap", f"corpus={corpus}")
    assert "other data" in tacbench("score", "runs", "corpus=sample_rte5", "out=out", fails=True)
    assert "overlap-sample_rte5" in (tmp_path / "out/scores.csv").read_text()


def test_every_run_that_tune_leaves_in_the_store_can_be_scored(tacbench):
    tacbench("tune", "system=overlap", "corpus=sample_rte5")
    assert "Broken" not in tacbench("score", "runs", "corpus=sample_rte5")
