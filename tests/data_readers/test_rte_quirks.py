"""Oddities of the published pair files that must change nothing."""

import pytest

from data_readers import rte_releases
from tests.data_readers.test_pair_xml import pairs
from tests.data_readers.writing import saved

CLEAN = pairs("YES", "NO")


@pytest.fixture
def read(tmp_path):
    def read(text):
        file = saved(tmp_path / "pairs.xml", text)
        return rte_releases.read({"folder": "rte", "files": {"test": []}}, test=str(file)).splits["test"]

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("<entailment-corpus>", '<entailment-corpus challenge="3" lang="EN">'),
        CLEAN.replace('id="1" entailment="YES" task="IE"', 'task="IE" entailment="YES" id="1"'),
        CLEAN.replace('entailment="YES"', 'value="FALSE" entailment="YES"'),
        CLEAN.replace("\n", "\r\n").replace("It broke.", "It\r\nbroke."),
        '<!DOCTYPE entailment-corpus SYSTEM "RTE2_dev.dtd">' + CLEAN,
    ],
)
def test_it_reads_as_the_clean_file(read, text, tmp_path):
    saved(tmp_path / "RTE2_dev.dtd", "not a DTD")
    assert read(text) == read(CLEAN)


def test_ids_are_text_in_the_files_order(read):
    split = read(pairs("YES", "NO", "NO").replace('id="1"', 'id="2191"').replace('id="3"', 'id="02"'))
    assert [topic.id for topic in split.topics] == ["2191", "2", "02"]


def test_a_pairs_length_is_a_breakdown(read):
    assert read(CLEAN.replace('"IE"', '"IE" length="short"')).topics[0].tags["length"] == "short"


def test_dashes_and_garbled_letters_are_left_as_they_are(read):
    text = "Â£5 — or ― Ã©"
    assert read(pairs("YES", text=text)).topics[0].documents[0].passages == (text,)
