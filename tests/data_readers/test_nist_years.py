import datetime
import io
import tarfile

import pytest

from tacbench.model import Limit
from tests.data_readers import nist_releases as nist
from tests.data_readers.writing import SAMPLES, below, contents, corpus, refused, split_of, written

LINGUISTIC = {"grammaticality": 5, "non_redundancy": 4, "referential_clarity": 3, "focus": 2, "coherence": 1}
RELEASES = {
    "duc2004": nist.duc2004,
    "duc2004_task1": nist.duc2004,
    "duc2004_task5": nist.duc2004,
    "duc2005": nist.duc2005,
    "duc2006": nist.duc2006,
    "duc2007": nist.duc2007,
    "duc2007_update": nist.duc2007,
    "tac2008": lambda: nist.tac(8),
    "tac2009": lambda: nist.tac(9),
    "tac2010": lambda: nist.tac(10),
}


@pytest.fixture
def read(tmp_path, caplog):
    """Reads a small release, which must raise no warning."""

    def read(name, files=None, **settings):
        split = split_of(name, path=written(tmp_path, files or RELEASES[name]()), expected=None, **settings)
        assert not caplog.messages
        return split

    return read


def ids(things):
    return [thing.id for thing in things]


def runs(split):
    return {run.id: run for run in split.gold.submissions}


def unpacked(files, keep):
    """The files with each archive's members beside it, at every depth."""
    result = {}
    for name, content in files.items():
        is_archive = name.endswith((".tgz", ".tar", ".tar.gz"))
        if keep or not is_archive:
            result[name] = content
        if is_archive:
            with tarfile.open(fileobj=io.BytesIO(content)) as archive:
                members = {member.name: archive.extractfile(member).read() for member in archive}
            result |= unpacked(below(name.rpartition("/")[0] or ".", members), keep)
    return result


@pytest.mark.parametrize("name", RELEASES)
def test_every_layout_of_a_release_reads_alike(name, read, tmp_path_factory):
    delivered = read(name)
    strays = {".DS_Store": b"\0", "__MACOSX/._topics.sgml": b"\0", "README.txt": "Read me."}
    for keep in (False, True):
        files = below("mes données/copy 1", unpacked(RELEASES[name](), keep) | strays)
        assert split_of(name, path=written(tmp_path_factory.mktemp("x"), files), expected=None) == delivered
    for topic in delivered.topics:
        assert list(delivered.gold.references[topic.id]) == list("ABCD")


def test_duc2004_task2(read):
    split = read("duc2004")
    (topic,) = split.topics
    assert (topic.id, topic.limit, topic.query) == ("D30001T", Limit(665, "bytes"), "")
    assert ids(topic.documents) == ["APW19981016.0240", "NYT19981020.0001"]
    assert split.gold.references["D30001T"]["B"] == "B on D30001.M.100.T.\nMore."
    assert list(runs(split)) == ["2", "65"]
    questions = {f"q{n}": score for n, score in enumerate([1, 2, 3, 4, 5, 1, 2], 1)}
    assert runs(split)["65"].manual == {"D30001T": {"coverage": 0.25, **questions}}


def test_duc2004_task1_has_a_topic_for_each_article(read):
    split = read("duc2004_task1")
    assert ids(split.topics) == ["D30001T.APW19981016.0240", "D30001T.NYT19981020.0001"]
    assert split.topics[0].limit == Limit(75, "bytes")
    assert list(runs(split)["65"].summaries) == ids(split.topics)


def test_duc2004_task5_has_questions(read):
    split = read("duc2004_task5")
    assert [(t.id, t.query, ids(t.documents)) for t in split.topics] == [
        ("D132D", "Who is Ada Vale?", ["APW19990101.0007"])
    ]
    assert runs(split)["65"].manual["D132D"]["responsiveness"] == 3


def test_duc2005(read):
    split = read("duc2005")
    (topic,) = split.topics
    assert (topic.id, topic.title, topic.query) == ("D301I", "The dam", "What broke, and why?")
    assert (topic.tags, topic.limit) == ({"granularity": "specific"}, Limit(250))
    assert sorted(ids(topic.documents)) == ["FT921-10162", "LA010590-0084"]
    pyramid = {"pyramid": 0.4, "pyramid_as_precision": 0.9, "content_units": 7, "repetitions": 1}
    assert runs(split)["24"].manual["D301I"] == {"responsiveness": 4, **LINGUISTIC, **pyramid}
    # The year has only annotations, and these lack the pattern that finds the models.
    assert [unit.weight for unit in split.gold.pyramids["D301I"]] == [4, 2, 1]


def test_duc2006(read):
    split = read("duc2006")
    assert ids(split.topics[0].documents) == ["APW19990421.0284", "XIE20000102.0003"]
    first, second = runs(split).values()
    assert first.manual["D0601A"] == {"pyramid": 0.25, "content_units": 3, "repetitions": 0}
    assert first.matches["D0601A"].found == {2}
    assert second.manual["D0601A"] == {"responsiveness": 2, "content_responsiveness": 4, **LINGUISTIC}
    assert [run.summaries["D0601A"] for run in (first, second)] == [
        "1 on D0601.M.250.A.\nMore.",
        "24 on D0601.M.250.A.\nMore.",
    ]


def test_duc2007_main_leaves_the_update_task_alone(read):
    split = read("duc2007")
    assert ids(split.topics[0].documents) == ["APW19990101.0001", "NYT19990505.0001"]
    assert {id: run.note for id, run in runs(split).items()} == {"1": "baseline", "24": ""}
    assert runs(split)["24"].manual["D0703A"]["pyramid"] == 0.3


@pytest.mark.parametrize("lists", [True, False])
def test_duc2007_update_has_three_sets_with_or_without_lists_of_documents(read, lists):
    split = read("duc2007_update", nist.duc2007(lists))
    assert ids(split.topics) == ["D0703A-A", "D0703A-B", "D0703A-C"]
    last = split.topics[-1]
    assert ids(last.history) + ids(last.documents) == [f"APW1999010{n}.0001" for n in (1, 2, 3)]
    assert (last.group, last.tags, last.limit) == ("D0703A", {"set": "C"}, Limit(100))
    scores = {"content_responsiveness": 2, "pyramid": 0.5, "content_units": 4, "repetitions": 1}
    assert runs(split)["40"].manual == {"D0703A-C": scores}


@pytest.mark.parametrize("year", [8, 9, 10])
def test_tac(read, year):
    split = read(f"tac20{year:02}", humans=True)
    first, second = split.topics
    assert (second.id, second.title, second.previous) == (f"D{year:02}01A-B", "Café dam", first)
    assert (second.query, second.tags.get("category")) == (
        ("", "attacks") if year > 9 else ("What broke?", None)
    )
    assert [d.date for d in second.documents] == [datetime.date(2005, 2, 1), datetime.date(2005, 2, 2)]
    peer, human = runs(split)["17"], runs(split)["A"]
    assert peer.summaries[second.id] == f"17 on D{year:02}01-B.M.100.A.\nMore."
    assert peer.manual[second.id] == {
        **{"responsiveness": 2, "linguistic_quality": 3, "pyramid": 0.4, "pyramid_3_models": 0.39},
        **{"content_units": 5, "repetitions": 1},
    }
    assert (peer.matches[second.id].found, peer.matches[second.id].unmatched) == ({0}, 1)
    assert human.manual[first.id] == {
        **{"responsiveness": 4, "linguistic_quality": 5, "pyramid_3_models": 0.7, "content_units": 11}
    }
    assert "human" in human.note


def test_tac2011_takes_its_documents_from_gigaword(read, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path_factory.mktemp("cache")))
    combined = {"pyramids/D1101-A-B-ABCD.pyr": "<pyramid>\x01", "pyramids/D1101-AB.pyr": "<pyramid>\x01"}
    with refused(r"document AFP_ENG_20050102.0001 is missing; .*corpus\.source=DIR"):
        read("tac2011", nist.tac(11) | combined)
    source = written(tmp_path_factory.mktemp("gigaword"), nist.gigaword())
    split = read("tac2011", nist.tac(11), source=source)
    assert [d.passages for d in split.topics[1].documents] == [
        (f"The story of AFP_ENG_2005020{day}.0001.",) for day in (1, 2)
    ]
    assert read("tac2011", nist.tac(11), source=source) == split


def test_documents_may_come_from_aquaints_daily_files(read, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path_factory.mktemp("cache")))
    days = {
        "apw/1999/19990421_APW_ENG": nist.story("APW19990421.0001") + nist.story("APW19990421.0284"),
        "nyt/1999/19990421_NYT": nist.story("NYT19990421.0001"),
    }
    topics = {"duc2006_topics.sgml": nist.duc_topic("D0601A", nist.listed("docs", ["APW19990421.0284"]))}
    split = read("duc2006", topics, source=written(tmp_path_factory.mktemp("aquaint"), days))
    assert split.topics[0].documents[0].passages == ("The story of APW19990421.0284.",)
    assert split.gold is None


def test_mse_marks_translated_documents(read):
    files = {
        "44004/english/a.txt": "Written in English.",
        "44004/translated/AFA20031002.0001": nist.story("AFA20031002.0001"),
        "models/44004.M.100.A.A": "A summary.",
        "peers/44004.M.100.A.46": "A run.",
        "44004.units": "One fact\nAnother\n",
    }
    split = read("mse2006", files)
    assert [(d.id, d.translated) for d in split.topics[0].documents] == [
        ("A", False),
        ("AFA20031002.0001", True),
    ]
    assert split.gold.references == {"44004": {"A": "A summary."}}
    assert runs(split)["46"].summaries == {"44004": "A run."}
    assert [unit.text for unit in split.gold.pyramids["44004"]] == ["One fact", "Another"]


def test_blank_peers_and_stray_bytes_are_kept(read):
    peers = {"peers/D0801-A.M.100.A.5": "", "peers/D0801-B.M.100.A.5": b"caf\xe9 \x81 shut"}
    summaries = runs(read("tac2008", nist.tac(8) | peers))["5"].summaries
    assert summaries == {"D0801A-A": "", "D0801A-B": "café \x81 shut"}


def test_a_whole_year_passes_its_counts_and_another_can_be_dev(tmp_path, monkeypatch):
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path))
    written(tmp_path / "tac2009", nist.tac(9, 44, 10, peers=()))
    written(tmp_path / "tac2008", nist.tac(8, 48, 10, peers=()))
    splits = corpus("tac2009", dev="tac2008").splits
    assert {name: len(split.topics) for name, split in splits.items()} == {"dev": 96, "test": 88}
    with refused("would tune on the test documents"):
        corpus("tac2009", dev="tac2009")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("tac2009", "has 2 topics, not 88; .*corpus.expected=null"),
        ("tac2008", "D0901A: is not one of tac2008"),
    ],
)
def test_a_partial_copy_or_another_year_is_refused(tmp_path, name, message):
    with refused(message):
        corpus(name, path=written(tmp_path, nist.tac(9)))


@pytest.mark.parametrize(
    ("lost", "message"),
    [
        ("NYT19991109.0145", "topic D1094D-A: document NYT19991109.0145 is missing"),
        ("models/D1094-B", "topic D1094D-B: has no references"),
        ("topics.xml", "holds no topic file"),
    ],
)
def test_a_lost_file_is_named(read, lost, message):
    with refused(message):
        read("tac2010", {k: v for k, v in contents(SAMPLES / "tac2010/test").items() if lost not in k})


@pytest.mark.parametrize("part", ["NYT19991109.0145", "topics.xml"])
def test_a_cut_off_file_is_named(read, part):
    files = contents(SAMPLES / "tac2010/test")
    with refused(f"{part}.*cut off"):
        read("tac2010", {k: v[: len(v) // 2] if k.endswith(part) else v for k, v in files.items()})


def test_duc2005_has_more_references_for_some_topics_and_extras_are_none(read):
    more = nist.summaries(["results/ROUGE/models/D301.M.250.I"], "EFGHI")
    assert list(read("duc2005", nist.duc2005() | more).gold.references["D301I"]) == list("ABCDEFGHI")


def test_a_topic_file_may_lack_its_txt(read, tmp_path_factory):
    renamed = {name.removesuffix(".txt"): content for name, content in nist.tac(9).items()}
    path = written(tmp_path_factory.mktemp("renamed"), renamed)
    assert split_of("tac2009", path=path, expected=None) == read("tac2009")


def test_rouges_own_files_and_the_basic_elements_are_no_summaries(read, tmp_path_factory):
    others = {
        "ROUGE/rouge_A.m.out": "17 ROUGE-2 Eval D0901-A.M.100.A.17 R:0.1 P:0.1 F:0.1\n",
        "ROUGE/rougejk_B.in": "<ROUGE_EVAL/>",
        "ROUGE/rouge2.jk.m.avg": "17 0.1\n",
        "BE/peers/D0901-A.M.100.A.99": "dam|broke|subj\n",
    }
    path = written(tmp_path_factory.mktemp("others"), nist.tac(9) | others)
    assert split_of("tac2009", path=path, expected=None) == read("tac2009")


def test_the_copy_that_nist_cut_to_the_limit_is_the_summary(read):
    whole = {"submissions/D0801-A.M.100.A.17": "The summary as it was sent, which was longer."}
    assert runs(read("tac2008", nist.tac(8) | whole))["17"].summaries["D0801A-A"].startswith("17 on")


def test_a_run_that_nobody_assessed_has_no_manual_scores(read):
    assert runs(read("tac2008", nist.tac(8, peers=("17", "71"))))["71"].manual == {}


def test_tac2009_has_scores_up_to_ten_and_a_baseline_that_copies_a_reference(read):
    row = {"manual.peer.A": "D0901-A 2 0.9 9 0 B 2 0.8 8 10\n"}
    copier = runs(read("tac2009", nist.tac(9, peers=("2",)) | row))["2"]
    assert copier.note == "baseline; saw the references"
    assert [copier.manual["D0901A-A"][name] for name in ("linguistic_quality", "responsiveness")] == [8, 10]


def test_one_topic_may_mix_aquaint_and_aquaint2(read):
    sets = {"A": ["XIN_ENG_20050101.0001", "XIE19990101.0001"], "B": ["APW_ENG_20060101.0001"]}
    files = nist.stories("docs", [*sets["A"], *sets["B"]])
    split = read("tac2010", files | {"topics.xml": nist.tac_topics({"D1001A": sets}, guided=True)})
    assert [document.date.year for document in split.topics[0].documents] == [1999, 2005]


def test_an_annotations_own_pyramid_overrules_the_pyr_files_order(read):
    reordered = nist.pyramid("D1001-A.M.100.A", dict(reversed(nist.FACTS.items())))
    split = read("tac2010", nist.tac(10) | {"zz/D1001-A-ABCD.pyr": reordered})
    matches = runs(split)["17"].matches["D1001A-A"]
    assert split.gold.pyramids["D1001A-A"][0].text == "Aid came"
    assert [matches.pyramid[index].text for index in matches.found] == ["The dam broke"]
