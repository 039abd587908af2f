import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data_readers import references
from data_readers.formats.checks import tidy
from data_readers.runs.writing import write_summaries
from tacbench.model import Limit, Split, Summary, Topic
from tests.data_readers.writing import contents, notes_on, refused, runs_in, saved, tarred, written

SPLIT = Split((Topic("D0801A-A", ()), Topic("D0801A-B", ())), None)
RUN = {"D0801A-A": "Dams & farms.\nAid.", "D0801A-B": ""}
FIRST = RUN["D0801A-A"]


def read_references(paths):
    return references.read(paths).splits["test"]


def texts(path, split=SPLIT):
    return {name: {id: s.text for id, s in run.items()} for name, run in runs_in(path, split).items()}


FORMS = {
    "NIST's names": {"x/D0801-A.M.100.A.17": FIRST, "x/D0801-B.M.100.A.17": ""},
    "TAC 2008's folder": {"17/D0801A-A": FIRST, "17/D0801A-B": "", "17/.DS_Store": b"\0", "README": "Ours."},
    "an archive": {"all.tgz": tarred({"17/d0801-a.txt": FIRST, "17/d0801-b.txt": "\n"})},
    "the run as a suffix": {"D0801A-A.17.txt": FIRST.replace("\n", "\r\n"), "D0801A-B.17.txt": ""},
    "a line each": {"17.txt": "Dams & farms.<n>Aid.\n\n".encode("utf-16")},
    "JSON Lines": {"17.jsonl": "\n".join(json.dumps({"id": id, "summary": RUN[id]}) for id in reversed(RUN))},
    "a table": {"17.csv": f'system;topic;output\nx;D0801-A;"{FIRST}"\nx;D0801-B;\n'},
    "XML": {
        "17.xml": '<run><summary topic="D0801A-A">Dams &amp; farms.\nAid.</summary>'
        '<summary topic="D0801A-B"/></run>'
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_run(tmp_path, form):
    assert texts(written(tmp_path, FORMS[form])) == {"17": RUN}


def test_other_files_beside_nists_names_are_runs_unless_the_folder_is_nists_own(tmp_path):
    written(tmp_path, FORMS["NIST's names"] | {"other.txt": "One.\nTwo.\n"})
    assert texts(tmp_path).keys() == {"17", "other"}
    written(tmp_path, {"models/D0801-A.M.100.A.B": "A writer's."})
    assert "other" not in texts(tmp_path) and "1 file without NIST's names" in notes_on(tmp_path, SPLIT)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": "One.\nTwo.\nThree.\n"}, r"a\.txt: has 3 summaries for 2 topics"),
        ({"a/D0801A-A": "", "a/D0802A-A": ""}, "this split has no topic 'D0802A-A'"),
        ({"a/D0801A-A": "", "a/D0801A-A.txt": ""}, "duplicate topic id 'D0801A-A'"),
        ({"a.csv": "id,summary\nD0801A-A,x\nD0801-A,y\n"}, "line 3: duplicate topic id"),
        ({"README": ""}, "holds no runs"),
    ],
)
def test_a_fault_is_named(tmp_path, files, message):
    with refused(message):
        texts(written(tmp_path, files))


@pytest.mark.parametrize(
    ("id", "limit", "name"),
    [
        ("D0801A-B", Limit(100), "D0801-B.M.100.A.17"),
        ("D301I", Limit(250), "D301.M.250.I.17"),
        ("D30001T", Limit(665, "bytes"), "D30001.M.100.T.17"),
        ("D30001T.APW19981016.0240", Limit(75, "bytes"), "D30001.P.10.T.17.APW19981016.0240"),
        ("../dam", Limit(100), "%2E.%2Fdam.txt"),
    ],
)
def test_a_run_is_written_under_nists_names(tmp_path, id, limit, name):
    write_summaries(
        {id: Summary.of_text("A.\nB.")}, Split((Topic(id, (), limit=limit),), None), "17", tmp_path
    )
    assert contents(tmp_path) == {f"17/{name}": b"A.\nB.\n"}


WORDS = ["1", "a", "é", ".", "/", "%", " ", "~", ".txt", ".gz", ".zip", ".bak", "readme", "D0801A"]
NAMES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map("".join).map(tidy).filter(bool)


@given(st.lists(NAMES, min_size=1, max_size=3, unique=True), NAMES)
def test_a_written_run_comes_back_whatever_its_names(tmp_path_factory, ids, name):
    split, run = Split(tuple(Topic(id, ()) for id in ids), None), {id: f"On {id}" for id in ids}
    summaries = {id: Summary.of_text(text) for id, text in run.items()}
    assert texts(write_summaries(summaries, split, name, tmp_path_factory.mktemp("run")), split) == {
        name: run
    }


@pytest.mark.parametrize(
    "files",
    [
        {"x/dam.A.txt": "One.", "x/dam.B.txt": "Two."},
        {"x/ann/dam.txt": "One.", "x/bob/dam.txt": "Two."},
        {"x/D0801-A.M.100.A.A": "One.", "x/D0801-A.M.100.A.B": "Two.", "x/D0801-A.M.100.A.7": "A peer."},
        {"x": '{"id": "dam", "references": ["One.", "Two."]}'},
        {"x.csv.gz": gzip.compress(b"references\n\"['One.', 'Two.']\"\n")},
        {"x": "One.\n", "y": "Two.\n\n"},
    ],
)
def test_each_form_of_references(tmp_path, files):
    references = read_references(sorted(written(tmp_path, files).iterdir())).gold.references
    assert [list(found.values()) for found in references.values()] == [["One.", "Two."]]


def test_references_must_line_up_and_cover_every_topic(tmp_path):
    first, second = saved(tmp_path / "a", "One.\n\nThree.\n"), saved(tmp_path / "b", "One.\nTwo.\n")
    with refused("b: has references for 2 topics"):
        read_references([first, second])
    with refused("topic 2: has no reference"):
        read_references([first])
