import io
import sys
import textwrap
import zipfile

import pytest
from lxml import etree

FLOOD = [
    "Heavy rain flooded the café district of Velmora on Monday, and the river broke the old stone bridge.",
    "Mayor Lena Vasko promised a new bridge within two years.",
]
TRIAL = ["A court in Norway jailed three smugglers for running a secret tobacco trade."]


@pytest.fixture
def files(tmp_path):
    (tmp_path / "news").mkdir()
    (tmp_path / "news/flood.txt").write_text(" ".join(FLOOD), encoding="utf-8")
    (tmp_path / "news/trial.txt").write_text(TRIAL[0])
    return tmp_path


def test_the_default_system_follows_the_query_and_the_history(tacbench, files):
    assert tacbench("summarize", "news", "--query", "smugglers", "--sentences", 1).splitlines() == TRIAL
    (files / "old.txt").write_text(" ".join(FLOOD), encoding="utf-8")
    assert tacbench("summarize", "news", "--history", "old.txt", "--sentences", 1).splitlines() == TRIAL


def test_any_system_keeps_to_the_limit(tacbench, files):
    assert tacbench("summarize", "news/flood.txt", "system=lead", "--words", 3) == "Heavy rain flooded\n"
    assert tacbench("summarize", "--system", "lead", "news/trial.txt", "--bytes", 8) == "A court\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_wrapped_windows_file_with_a_title_reads_like_a_clean_one(tacbench, files, encoding):
    text = f"Floods in Velmora\n\n{textwrap.fill(' '.join(FLOOD), 50)}\n\n"
    (files / "a=b.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert tacbench("summarize", "a=b.txt", "system=lead").splitlines() == FLOOD


def test_terminal_codes_are_not_printed(tacbench, files):
    (files / "log.txt").write_text(f"\x1b[1;32m{TRIAL[0]}\x1b[0m\a")
    assert tacbench("summarize", "log.txt", "system=lead").splitlines() == TRIAL


def test_archives_and_standard_input_are_read(tacbench, files, monkeypatch):
    with zipfile.ZipFile(files / "news.zip", "w") as archive:
        archive.writestr("flood.txt", FLOOD[1])
        archive.writestr("empty.txt", "")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TRIAL[0].encode())))
    assert tacbench("summarize", "news.zip", "-", "system=lead").splitlines() == [FLOOD[1], *TRIAL]


def test_xml_gives_the_request_and_each_sentences_source_number_and_score(tacbench, files):
    printed = tacbench(
        "summarize", "news", "system=kms", "-q", "Vasko & <bridge>", "--sentences", 1, "--format", "xml"
    )
    (summary,) = etree.fromstring(printed.encode())
    assert (summary.get("query"), summary.get("length"), summary.get("unit")) == (
        "Vasko & <bridge>",
        "1",
        "sentences",
    )
    (sentence,) = summary
    assert (sentence.get("source"), sentence.get("number"), sentence.text) == (
        "news/flood.txt",
        "2",
        FLOOD[1],
    )
    assert int(float(sentence.get("score"))) == 2


def test_kms_gives_headlines_keywords_and_tagged_documents(tacbench, files):
    assert "==> news/trial.txt <==\nA court in Norway jailed" in tacbench(
        "summarize", "news", "--each", "--headline"
    )
    assert "Court in Norway jailed" in tacbench("summarize", "news/trial.txt", "system=kms", "--headline")
    assert tacbench("summarize", "news", "--keywords", "--words", 1) == "bridge\n"
    tagged = tacbench("summarize", "news", "--xpath", "//entity[@type='person']", "--format", "tagged")
    assert [node.xpath("string()") for node in etree.fromstring(tagged.encode()).iter("sentence")] == FLOOD[
        1:
    ]
    assert "news/trial.txt" in tacbench("summarize", "news", "system=nii", "--format", "table")


@pytest.mark.parametrize(
    ("words", "warning"),
    [
        (["system=nii", "-q", "bridge"], "--query made no difference to nii"),
        (["--history", "news/flood.txt", "system=kms"], "--history made no difference to kms"),
        (["system=kms", "system.cutoff=1000"], "kms chose no sentence"),
    ],
)
def test_an_option_without_effect_is_pointed_out(tacbench, files, words, warning):
    with pytest.warns(UserWarning, match=warning):
        tacbench("summarize", "news", *words)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--history", "news"], "name the files"),
        (["nwes"], "nwes: does not exist"),
        (["empty.txt"], "empty.txt: holds no text"),
        (["photo.png"], "photo.png: is not a text file"),
        (["news", "--words", "0"], "give 1 or more"),
        (["news", "system=overlap"], "not a summarizer"),
        (["news", "system=kmz"], "did you mean 'kms'"),
        (["news", "length=3"], "neither a file nor a setting"),
        (["news", "system=nii", "--headline"], "need kms"),
        (["news", "system=nii", "--language", "French"], "needs an English parse"),
        (["news", "system=lexrank", "--language", "englsh"], "did you mean 'english'"),
        (["news", "system=nii", "system.beam=0"], "beam cannot be 0"),
    ],
)
def test_a_mistake_gets_one_line(tacbench, files, words, message):
    (files / "empty.txt").write_text(" \n")
    (files / "photo.png").write_bytes(b"\x89PNG\0\0")
    printed = tacbench("summarize", "system=kms", *words, fails=True)
    assert message in printed and printed.count("\n") == 1


@pytest.mark.parametrize("name", ["a.pdf", "a.DOCX", "a.rtf"])
def test_a_file_that_is_not_plain_text_is_refused_by_name(tacbench, tmp_path, name):
    (tmp_path / name).write_text("%PDF-1.4 stream")
    assert "save it as plain text" in tacbench("summarize", name, fails=True)
