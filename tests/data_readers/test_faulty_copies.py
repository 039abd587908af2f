"""A fault stops the commands that use the faulty part and no others, and all faults are told at once."""

import pickle

import pytest

from data_readers import multiling
from data_readers.formats.faults import faults_of
from tacbench.errors import TacbenchError
from tacbench.running.keys import corpus_digest
from tests.data_readers import nist_releases as nist
from tests.data_readers import test_pair_xml as pair_files
from tests.data_readers import test_search_folders as search
from tests.data_readers.writing import SAMPLES, below, contents, corpus, refused, split_of, tarred, written

SAMPLE = contents(SAMPLES / "tac2010/test")
PEER, ANNOTATION = "ROUGE/peers/D1093-A.M.100.C.1", "manual/peers/D1093-A.M.100.C.1"
PYRAMID, TABLE = "D1093-A-ABCD.pyr", "manual.peer.A"
DAMAGE = {
    PEER: lambda data: b"\0" + data,
    ANNOTATION: lambda data: data[:-200],
    PYRAMID: lambda data: data[:-200],
    TABLE: lambda data: b"D1093-A 1 0.4\n" + data,
    "NYT19991109.0145": lambda data: data[:-200],
    "APW19991104.0218": lambda data: None,
    "APW19991201.0366": lambda data: None,
    "ROUGE/models/D1094-B.M.100.D.A": lambda data: b"",
}


def damaged(folder, *parts):
    files = dict(SAMPLE)
    for part in parts:
        (name,) = (name for name in files if name.endswith(part))
        files[name] = DAMAGE[part](files[name])
    return written(folder, {name: data for name, data in files.items() if data is not None})


def told(name, **settings):
    with pytest.raises(TacbenchError) as raised:
        corpus(name, **settings)
    return faults_of(raised.value)


def assert_one_each(faults, *parts):
    assert [sum(part in fault for fault in faults) for part in parts] == [1] * len(parts), faults
    assert len(faults) == len(parts), faults


USES = {
    PEER: lambda gold: gold.submissions[0].summaries["D1093C-A"],
    ANNOTATION: lambda gold: gold.submissions[0].matches.get("D1093C-A"),
    PYRAMID: lambda gold: list(gold.pyramids["D1093C-A"]),
    TABLE: lambda gold: gold.submissions[0].manual["D1093C-A"].get("responsiveness"),
}


@pytest.mark.parametrize("part", USES)
def test_only_the_faulty_part_cannot_be_read(tmp_path, part):
    sound = split_of("sample_tac2010")
    split = pickle.loads(pickle.dumps(split_of("sample_tac2010", path=damaged(tmp_path, part))))
    assert (split.topics, split.gold.references) == (sound.topics, sound.gold.references)
    assert_one_each(split.gold.faults, part)
    with refused(part):
        USES[part](split.gold)
    assert all(use(split.gold) == use(sound.gold) for other, use in USES.items() if other != part)


def test_a_faulty_copy_has_one_checksum_wherever_it_lies(tmp_path):
    here, there = (corpus("sample_tac2010", path=damaged(tmp_path / name, *USES)) for name in "ab")
    assert corpus_digest(here) == corpus_digest(there) != corpus_digest(corpus("sample_tac2010"))


def test_a_run_goes_on_and_what_needs_the_part_stops(tacbench, tmp_path):
    copy = ("corpus=sample_tac2010", f"corpus.path={damaged(tmp_path / 'copy', PYRAMID, TABLE)}")
    assert "no figure here depends on: 2" in tacbench("run", "system=lead", *copy)
    assert PYRAMID in tacbench(
        "run", "system=lead", "scorer=auto_pyramid", "splits=[test]", *copy, fails=True
    )
    assert f"{TABLE}, line 1" in tacbench("correlate", *copy, fails=True)
    assert f"{TABLE}, line 1" in tacbench("run", "system=lead", "submissions=true", *copy, fails=True)
    assert "responsiveness" not in tacbench(
        "run", "system=lead", "submissions=true", "corpus.assessments=false", *copy
    )


def test_a_faulty_table_spoils_no_score_of_another_table(tmp_path):
    files = nist.duc2006() | {"overall.table": "D0601 A B 24 high\n"}
    scores = split_of("duc2006", path=written(tmp_path, files), expected=None).gold.submissions[1].manual
    assert scores["D0601A"]["focus"] == 2 and next(iter(scores["D0601A"])) == "responsiveness"
    with refused(r"overall\.table, line 1"):
        scores["D0601A"]["responsiveness"]


def test_a_faulty_table_of_peoples_scores_spoils_no_systems(tmp_path):
    path = written(tmp_path, nist.tac(8) | {"manual.model": "D0801-A A\n"})
    _, system, person, *_ = split_of("tac2008", path=path, expected=None, humans=True).gold.submissions
    assert system.manual["D0801A-A"]["responsiveness"] == 2
    with refused(r"manual\.model, line 1"):
        dict(person.manual["D0801A-A"])


@pytest.mark.parametrize(("year", "archive"), [("duc2005", "DUC2005"), ("duc2006", "DUC2006pyramiddata")])
def test_a_cut_off_archive_of_pyramids_spoils_only_them(tmp_path, year, archive):
    files = getattr(nist, year)()
    files[f"{archive}.tar.gz"] = files[f"{archive}.tar.gz"][:-40]
    split = split_of(year, path=written(tmp_path, files), expected=None)
    topic, run = split.topics[0].id, split.gold.submissions[-1]
    assert run.manual[topic]["focus"] == 2
    for use in (
        lambda: len(split.gold.pyramids[topic]),
        lambda: run.matches[topic],
        lambda: run.manual[topic]["pyramid"],
    ):
        with refused(f"{archive}.tar.gz: is cut off"):
            use()


def test_a_cut_off_archive_of_peers_spoils_only_them(tmp_path):
    files = nist.duc2004() | {"more.task2.ROUGE.peers.tar.gz": tarred({"a": "b"})[:-20]}
    gold = split_of("duc2004", path=written(tmp_path, files), expected=None).gold
    assert len(gold.references["D30001T"]) == 4
    with refused(r"peers\.tar\.gz: is cut off"):
        list(gold.submissions)


def test_all_the_faults_of_a_year_are_told(tmp_path):
    faults = told("tac2010", path=damaged(tmp_path, *DAMAGE))
    missing = "(also missing: APW"
    counts = ("topics, not 92", "documents, not 920")
    assert_one_each(faults, *USES, "NYT19991109.0145", missing, "reference A is empty", *counts)


def test_all_the_faults_of_a_search_corpus_are_told(tmp_path):
    dev = search.SET | {search.GOLD: search.gold(9).replace('h_id="2"', 'h_id="3"')}
    dev[search.CANDIDATES] = search.candidates(7, 8)
    test = search.SET | {search.DOCUMENT: "<DOC>", search.HYPOTHESES: "<HYPOTHESES>"}
    faults = told("rte6", path=written(tmp_path, below("dev", dev) | below("test", test)))
    sentences = [f"names sentence {number}" for number in (7, 8, 9)]
    assert_one_each(faults, *sentences, "names hypothesis 3", search.DOCUMENT, search.HYPOTHESES)


@pytest.mark.parametrize(("task", "other"), [("search", "Novelty"), ("novelty", "Main")])
def test_a_broken_run_or_file_of_the_other_task_stops_no_search(tmp_path, task, other):
    broken = {name: "<cut" for name in search.SET if other in name} | {"mine.xml": "<cut"}
    sound = split_of("rte_search", test=written(tmp_path / "a", search.SET), task=task)
    split = split_of("rte_search", test=written(tmp_path / "b", search.SET | broken), task=task)
    assert (split.topics, split.gold.labels) == (sound.topics, sound.gold.labels)
    assert_one_each(split.gold.faults, "mine.xml")


def test_both_splits_of_a_release_of_pairs_are_checked(tmp_path):
    files = {"rte5_dev.xml": pair_files.pairs("MAYBE"), "rte5_test.xml": pair_files.pairs("YES")}
    assert_one_each(told("rte5", path=written(tmp_path, files)), "'MAYBE'", "1 pairs, not 600")


def test_multilings_peers_and_grades_may_be_faulty(tmp_path):
    files = {
        "M0000.english": "Dam\nMay 1, 2007\nIt broke.",
        "english/M000.A.250": "It broke.",
        "ID1/english/M000": "It did.",
        "ID2/english/M000": b"\0",
        "englishGrades.csv": "topic,peer,grade,length_aware_grade\nM000,ID1,9,1\nM000,ID2,1,high\n",
    }
    gold = multiling.read(str(written(tmp_path, files)), expected=None).splits["test"].gold
    assert_one_each(gold.faults, "ID2/english/M000", "csv, line 2", "csv, line 3")
    assert gold.submissions[0].summaries == {"M000": "It did."}
    with refused("csv, line 2"):
        gold.submissions[0].manual["M000"]["grade"]
