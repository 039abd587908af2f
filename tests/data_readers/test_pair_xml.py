import gzip

import pytest

from tacbench.model import Label, Task
from tests.data_readers.writing import corpus, refused, saved, split_of, tarred, written

E, N, C, U = Label


def pairs(*labels, attribute="entailment", root="entailment-corpus", first=1, text="It broke."):
    marks = [f' {attribute}="{label}"' if label else "" for label in labels]
    body = (
        f'<pair id="{n}"{mark} task="IE" >\n<t>{text}</t><h>So.</h></pair>\n'
        for n, mark in enumerate(marks, first)
    )
    return f"<{root}>\n{''.join(body)}</{root}>\n"


def labels(split):
    return list(split.gold.labels.values())


@pytest.fixture
def read(tmp_path):
    return lambda text, **settings: corpus("rte_pairs", test=saved(tmp_path / "p.xml", text), **settings)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '<!DOCTYPE entailment-corpus SYSTEM "rte.dtd">\n' + pairs("TRUE", "FALSE", attribute="value"),
            [E, N],
        ),
        (pairs("YES", "NO"), [E, N]),
        (pairs("YES", "NO", "UNKNOWN"), [E, C, U]),
        (pairs("ENTAILMENT", "CONTRADICTION", "UNKNOWN", root="devset"), [E, C, U]),
        (pairs("ENTAILMENT", "NO ENTAILMENT"), [E, N]),
        (pairs("ENTAILMENT", "NONENTAILMENT"), [E, N]),
        (pairs("Yes", " no ").upper(), [E, N]),
    ],
)
def test_each_years_labels(read, text, expected):
    found = read(text)
    assert labels(found.splits["test"]) == expected
    assert found.task is (Task.THREE_WAY if C in expected else Task.PAIRS)
    assert found.splits["test"].topics[0].tags == {"task": "IE"}


def test_three_labels_collapse_to_two_but_two_do_not_become_three(read):
    assert labels(read(pairs("YES", "NO", "UNKNOWN"), ways=2).splits["test"]) == [E, N, N]
    with refused("two labels where three are wanted"):
        read(pairs("YES", "NO"), ways=3)


def test_escapes_and_spaces(read):
    (topic,) = (
        read(pairs("YES", text="&#145;A&#133;\n &#163;5&#xA3;\xa0&amp; &#096;&quot;")).splits["test"].topics
    )
    assert topic.documents[0].passages == ('‘A… £5£ & `"',)


@pytest.mark.parametrize("declared", ["UTF-8", "ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stale_declaration_does_no_harm(read, declared, encoding):
    text = f'<?xml version="1.0" encoding="{declared}"?>\r\n' + pairs("YES", text="“Café”")
    assert read(text.encode(encoding)).splits["test"].topics[0].documents[0].passages == ("“Café”",)


def test_a_true_declaration_counts(read):
    text = '<?xml version="1.0" encoding="ISO-8859-7"?>' + pairs("YES", text="Αθήνα")
    assert read(text.encode("iso-8859-7")).splits["test"].topics[0].documents[0].passages == ("Αθήνα",)


def test_an_unlabelled_file_can_take_its_labels_from_a_key(read, tmp_path):
    assert read(pairs("", "", "")).splits["test"].gold is None
    key = saved(tmp_path / "key.txt", "3 UNKNOWN\n1\tYES\n2 NO\n")
    gold = read(pairs("", "", ""), key=key).splits["test"].gold
    assert {id.topic: label for id, label in gold.labels.items()} == {"1": E, "2": C, "3": U}
    with refused(r"key\.txt: has no label for pair 4"):
        read(pairs("", "", "", ""), key=key)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            pairs("YES", "NO").replace('id="2"', 'id="1"'),
            r"line 4: duplicate pair id '1' \(see also line 2\)",
        ),
        (pairs("YES", "MAYBE"), "line 4: unknown label 'MAYBE'"),
        (pairs("NO ENTAILMENT", "CONTRADICTION"), "line 2: the two-way label"),
        (pairs("YES", "NO")[:-30], r"line \d: the file is cut off"),
        (pairs("YES", text=""), "line 2: a pair has no text"),
        (pairs("YES", text="A & B"), "line 3: a bare & or <"),
        (pairs(), "holds no pairs"),
    ],
)
def test_a_fault_is_named_with_its_place(read, text, message):
    with refused(rf"p\.xml[,:] {message}"):
        read(text)


RELEASES = {
    "rte1": {
        "dev.xml": pairs("TRUE", attribute="value"),
        "dev2.xml": pairs("FALSE", attribute="value", first=9),
        "test.xml": pairs("", ""),
        "annotated_test.xml": pairs("TRUE", "FALSE", attribute="value"),
    },
    "rte2": {
        "RTE2_dev.xml": pairs("YES", "NO"),
        "RTE2_test.xml": pairs("", ""),
        "RTE2_test.annotated.xml": pairs("YES", "NO"),
    },
    "rte3": {"RTE3_pairs_dev-set-final.xml": pairs("YES", "NO"), "RTE3-TEST-GOLD.xml": pairs("YES", "NO")},
    "rte4": {
        "RTE4_TEST-SET-GOLD-TWO-WAY.xml": pairs("ENTAILMENT", "NO ENTAILMENT"),
        "RTE4_TEST-SET_GOLD.xml.gz": gzip.compress(pairs("ENTAILMENT", "UNKNOWN").encode()),
    },
    "rte5": {
        "RTE5_MainTask_DevSet-2Way.xml": pairs("ENTAILMENT", "NO ENTAILMENT"),
        "RTE5_MainTask_DevSet.xml": pairs("ENTAILMENT", "UNKNOWN"),
        "RTE5_MainTask_TestSet.xml": pairs("", ""),
        "gold.tar.gz": tarred({"RTE5_MainTask_TestSet_Gold.xml": pairs("ENTAILMENT", "UNKNOWN")}),
    },
}


@pytest.mark.parametrize("name", RELEASES)
def test_a_release_is_found_under_its_own_file_names(tmp_path, name):
    written(tmp_path / "extra level", RELEASES[name])
    found = {
        split: sorted(labels(pairs))
        for split, pairs in corpus(name, path=tmp_path, expected=None).splits.items()
    }
    splits = ["test"] if name == "rte4" else ["dev", "test"]
    assert found == {split: [E, U if name > "rte3" else N] for split in splits}
    with refused(r"split has 2 pairs, not \d+"):
        corpus(name, path=tmp_path)


def test_rte4_can_borrow_a_dev_set(tmp_path, monkeypatch):
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path))
    written(tmp_path / "rte4", RELEASES["rte4"])
    dev = saved(tmp_path / "dev.xml", pairs("YES", "NO", "UNKNOWN"))
    splits = corpus("rte4", dev=dev, expected=None).splits
    assert (labels(splits["dev"]), labels(splits["test"])) == ([E, C, U], [E, U])


def test_a_lone_file_is_the_test_split(tmp_path):
    assert labels(split_of("rte_pairs", dev=saved(tmp_path / "p.xml", pairs("YES")))) == [E]
