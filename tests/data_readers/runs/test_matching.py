"""Which answer of a run goes with which item."""

import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from data_readers import references, rte_pairs
from data_readers.runs.reading import read_runs
from tacbench.errors import TacbenchError
from tacbench.model import Label
from tests.data_readers.writing import refused, runs_in, saved, written, zipped

E, N, C, U = Label
TEXTS = ["The well ran dry.", "A fox took two hens.", "Snow shut the pass."]
FRAME = pd.DataFrame({"premise": TEXTS, "hypothesis": ["Dry.", "Hens.", "Shut."], "label": ["e", "n", "c"]})


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def write(name, **columns):
        rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
        return saved(folder / f"{name}.jsonl", "\n".join(map(json.dumps, rows)))

    return write


def is_perfect(run, corpus, **columns):
    (found,) = runs_in(run, corpus, columns=columns).values()
    gold = corpus.splits["test"].gold
    if gold.labels:
        return found.labels == gold.labels
    return {id: [own.text] for id, own in found.items()} == {
        id: list(own.values()) for id, own in gold.references.items()
    }


NAMES = st.sampled_from(["id", "doc_id", "idx", "Example ID", "fname", "key", "zork"])
IDS = st.sampled_from([[1, 2, 3], [0, 1, 2], [3, 1, 2], [70, 9, 800], ["a", "b", "c"], [2.0, 3.0, 1.0]])


@given(NAMES, NAMES, IDS, st.permutations(range(3)), st.booleans())
def test_a_shuffled_run_is_scored_rightly_or_not_at_all(table, ours, theirs, ids, order, as_text):
    corpus = references.read([table("gold", **{ours: ids}, reference=TEXTS)])
    shuffled = [str(ids[at]) if as_text else ids[at] for at in order]
    run = table("run", **{theirs: shuffled}, prediction=[TEXTS[at] for at in order])
    try:
        assert is_perfect(run, corpus)
    except TacbenchError as error:
        assert {"key", "zork"} & {ours, theirs} and "columns.id=" in str(error)


@pytest.mark.parametrize("ids", [[3, 1, 22], [3, 1, None], ["x", "y", "z"]])
def test_an_unknown_id_never_falls_back_on_position(table, ids):
    corpus = references.read([table("gold", id=[1, 2, 3], reference=TEXTS)])
    with refused(f"this split has no topic '{ids[0] if 'x' in ids else ids[2] or ''}'"):
        is_perfect(table("run", id=ids, prediction=TEXTS), corpus)


def test_a_spreadsheets_ids(table):
    corpus = references.read([table("gold", id=["001", "002", "003"], reference=TEXTS)])
    assert is_perfect(table("run", id=[3.0, "2,0", 1], prediction=TEXTS[::-1]), corpus)


def test_a_shared_column_is_asked_about_and_can_be_named(table):
    corpus = references.read([table("gold", story=[*"abc"], reference=TEXTS)])
    assert is_perfect(table("run", story=[*"abc"], prediction=TEXTS), corpus)
    run = table("run", story=[*"cba"], prediction=TEXTS[::-1])
    with refused("by 'story' its rows do not line up.*columns.id=story"):
        is_perfect(run, corpus)
    assert is_perfect(run, corpus, id="story") and not is_perfect(run, corpus, id="none")


@pytest.mark.parametrize("ids", ["abx", "xyz"])
def test_a_shared_column_that_differs_is_asked_about(table, ids):
    corpus = references.read([table("gold", story=[*"abc"], reference=TEXTS)])
    with refused("by 'story' its rows do not line up"):
        is_perfect(table("run", story=[*ids], prediction=TEXTS), corpus)


def test_an_index_that_was_saved_without_a_name(tmp_path):
    corpus, run = rte_pairs.read(FRAME.assign(id=[*"xyz"])), FRAME[["label"]]
    assert is_perfect(saved(tmp_path / "run.csv", run.to_csv()), corpus)
    assert is_perfect(saved(tmp_path / "run.csv", run.set_axis([*"xyz"])[::-1].to_csv()), corpus)
    for gold in (rte_pairs.read(FRAME.to_dict("records")), corpus):
        with refused("columns.id=index"):
            is_perfect(saved(tmp_path / "run.csv", run[::-1].to_csv()), gold)
    assert is_perfect(tmp_path / "run.csv", corpus, id="index")


def test_texts_in_another_order_are_noticed():
    run = FRAME.rename(columns={"label": "prediction"})[::-1].reset_index(drop=True)
    with refused("by 'premise' its rows do not line up"):
        is_perfect(run, rte_pairs.read(FRAME))
    assert is_perfect(run, rte_pairs.read(FRAME), id="hypothesis")


def test_a_runs_ids_may_be_a_column_that_we_do_not_know(tmp_path):
    gold = saved(tmp_path / "gold.csv", FRAME.assign(nr=[2, 3, 1]).to_csv(index=False))
    run = saved(tmp_path / "run.txt", "2 entailment\n3 neutral\n1 contradiction\n")
    with refused("column 'nr', or row numbers.*corpus.columns.id=nr"):
        is_perfect(run, rte_pairs.read(gold))
    assert is_perfect(run, rte_pairs.read(gold, columns={"id": "nr"}))
    assert not is_perfect(run, rte_pairs.read(gold, columns={"id": "none"}))


@pytest.mark.parametrize(("ids", "fits"), [([0, 1, 2], True), ([*"zyx"], False), ([2, 0, 1], False)])
def test_ids_beside_references_that_have_none(table, tmp_path, ids, fits):
    corpus = references.read([saved(tmp_path / "gold.txt", "\n".join(TEXTS))])
    (run,) = read_runs(table("run", id=ids, prediction=TEXTS), corpus)
    assert ("matched in order" in run.note) if fits else ("in order with columns.id=none" in run.faults[0])


@given(
    st.permutations(range(3)), st.permutations(range(3)), st.sampled_from([[0, 1, 2], [1, 2, 3], [*"abc"]])
)
def test_a_pandas_index_aligns_or_is_asked_about(ours, theirs, index):
    frame = FRAME.set_axis(index)
    corpus, run = rte_pairs.read(frame.iloc[ours]), frame.label.iloc[theirs]
    if list(run.index) == [0, 1, 2] != list(ours):  # it may as well have been numbered afresh
        with refused("columns.id=index"):
            is_perfect(run, corpus)
    else:
        assert is_perfect(run, corpus)
    assert is_perfect(run, corpus, id="index")


def test_other_runs_in_memory():
    corpus = rte_pairs.read(FRAME.assign(id=[*"xyz"]))
    by_id = dict(zip("zyx", "cne", strict=True))
    for run in (by_id, pd.Series(by_id), [*"enc"], FRAME.label.to_numpy(), pd.Series([*"enc"])):
        assert is_perfect(run, corpus)
    with refused("has 2 labels for 3 pairs"):
        is_perfect([*"en"], corpus)


def test_part_of_a_frame_is_not_taken_for_row_numbers():
    with refused("its index could be"):
        is_perfect(FRAME.label[1:], rte_pairs.read(FRAME))


def test_pairs_without_gold_are_left_out_whether_or_not_a_run_answers_them():
    corpus = rte_pairs.read(FRAME.assign(id=[*"xyz"], label=["e", "-", "c"]))
    assert "1 pair without a gold label left out" in corpus.notes[0]
    for run in ([*"enc"], [*"ec"], [*"e-c"], {"y": "e", "z": "c", "x": "e"}, {"z": "c", "x": "e"}):
        assert is_perfect(run, corpus)


def test_a_runs_labels_are_read_as_the_golds_are(tmp_path):
    corpus = rte_pairs.read(FRAME.assign(label=[2, 1, 0]), labels=["contradiction", "neutral", "entailment"])
    assert is_perfect(saved(tmp_path / "run.txt", "2\n1\n0\n"), corpus)
    assert is_perfect(saved(tmp_path / "run.txt", "3,0\n1,2\n2,1\n"), corpus)
    with refused("line 1: is not a pair's id followed by its label"):  # gold, then the prediction
        is_perfect(saved(tmp_path / "run.txt", "1,2,0\n2,1,0\n3,0,0\n"), corpus)
    assert list(runs_in([*"nnn"], rte_pairs.read(FRAME))["run"].labels.values()) == [U] * 3


LAYOUTS = [
    ("{:06}_decoded.txt", "{:06}_reference.txt"),
    ("{}.dec", "{}.ref"),
    ("cand.{}.txt", "ref.{}.txt"),
    ("news.{:03}.txt", "news.A.{:03}.txt"),
    ("task{}_syssum1.txt", "task{}_reference1.txt"),
    ("bart2_{}.txt", "{}.txt"),
    ("cnn3_dec_{}.txt", "cnn3_ref_{}.txt"),
    ("hyp{}.txt", "gold-{:02}.txt"),
]


def folders(tmp_path, names, numbers=(0, 1, 2)):
    texts = {number: f"{text}\nSo.\nYes." for number, text in zip(numbers, TEXTS, strict=True)}
    written(tmp_path / "mine", {names[0].format(n): text for n, text in texts.items()})
    written(tmp_path / "gold", {names[1].format(n): text for n, text in texts.items()})
    return tmp_path / "mine", references.read([tmp_path / "gold"])


@pytest.mark.parametrize("numbers", [(0, 1, 2), (2, 10, 11)])
@pytest.mark.parametrize("names", LAYOUTS)
def test_two_folders_pair_up_by_what_their_names_share(tmp_path, names, numbers):
    run, corpus = folders(tmp_path, names, numbers)
    assert runs_in(run, corpus).keys() == {"mine"} and is_perfect(run, corpus)
    (run / names[0].format(numbers[1])).rename(run / names[0].format(77))
    with refused("77"):
        runs_in(run, corpus, columns={"id": "file"})


def test_folders_whose_names_share_nothing_are_refused(tmp_path):
    written(
        tmp_path, {"mine/x.txt": "A.\nB.", "mine/y.txt": "C.\nD.", "gold/a.txt": "A.", "gold/b.txt": "B."}
    )
    with refused("could be a run or one topic's summary"):
        runs_in(tmp_path / "mine", references.read([tmp_path / "gold"]))


@pytest.mark.parametrize("count", [3, 30])
def test_as_many_files_as_topics_with_a_line_for_each(tmp_path, count):
    corpus = references.read([saved(tmp_path / "gold.txt", "A.\n" * count)])
    runs, either = (
        written(tmp_path / f"sent_{name}", {f"{name}{n + 1}.txt": "B.\n" * count for n in range(count)})
        for name in ("run", "")
    )
    assert len(runs_in(runs, corpus)) == len(runs_in(either, corpus, columns={"id": "none"})) == count
    assert [*map(len, runs_in(either, corpus, columns={"id": "file"}).values())] == [count]
    with refused("columns.id=none for a run, or columns.id=file"):
        runs_in(either, corpus)


def test_many_runs_that_are_numbered_as_the_references_are_not_one_run(tmp_path):
    corpus = references.read([written(tmp_path / "gold", {f"{n}.txt": "A." for n in range(1, 26)})])
    with refused("could be a run or one topic's summary"):
        runs_in(written(tmp_path / "sent", {f"run{n}.txt": "B.\n" * 25 for n in range(1, 26)}), corpus)


def test_a_decoders_files_are_not_taken_for_runs(tmp_path):
    corpus = references.read([saved(tmp_path / "gold.txt", "A.\nB.")])
    with refused("could be a run or one topic's summary"):
        runs_in(written(tmp_path / "sent", {f"{n}_decoded.txt": "A.\nB." for n in (0, 1)}), corpus)


def test_several_systems_and_references_in_a_folder(tmp_path):
    names = {"mine": "doc{}_sys{}.txt", "gold": "doc{}_ref{}.txt"}
    written(
        tmp_path, {f"{k}/{v.format(n, m)}": "A." for k, v in names.items() for n in (1, 2) for m in (1, 2, 3)}
    )
    corpus = references.read([tmp_path / "gold"])
    assert list(map(len, corpus.splits["test"].gold.references.values())) == [3, 3]
    assert runs_in(tmp_path / "mine", corpus).keys() == {"sys1", "sys2", "sys3"}


def test_a_broken_run_stops_no_other_and_names_no_local_path(tmp_path):
    corpus, lines = references.read([saved(tmp_path / "gold.txt", "\n".join(TEXTS))]), "\n".join(TEXTS)
    runs = {
        **{"run_1.txt": lines, "run_2.txt": "One line.", "cp.txt": "Genève\n\n".encode("cp1252")},
        **{"cut.zip": zipped({"a.txt": lines})[:-9], "d.jsonl": '{"id": 1', "e.parquet": b"PAR1\x15"},
        **{f"team/{number}.txt": "A." for number in (1, 2, 3)},
    }
    found = {run.name: run.faults for run in read_runs(written(tmp_path / "sent", runs), corpus)}
    assert [name for name, faults in found.items() if not faults] == ["run_1", "team"] and len(found) == 7
    assert all(fault.startswith("sent/") for faults in found.values() for fault in faults)
